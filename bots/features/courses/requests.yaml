courses:
  means: {en: Show the courses, zh: 看看有哪些课程}
  harmless: true
  where: [outside, talk]
  say: |
    what courses are there | show me the courses | do you have a course | list all courses | I want to follow a course
    I want a different course | change my course | is there a structured programme | I'd like to learn step by step | other course?
    which course should I take | let me choose a course | do you have a syllabus
    有哪些课程 | 给我看看所有课程 | 有没有系统的课程 | 我想系统地学 | 换一门课 | 换个课程 | 我要选课 | 都有什么课 | 课程目录 | 有课程吗
    我想跟着课程学 | 重新选课程 | 不想学这门课了，换一个
course:
  means: {en: Open my course or one that I name, zh: 打开我的课程或我说的课程}
  argument: the course's subject, if they name one
  where: [outside, talk]
  say: |
    which unit am I on | where am I in my course | show my course | how many units are left | how far am I in the course
    I want the {travel} course | switch to the {work} course | start the {school} course | do you have a {business English} course
    let me take the {beginner} course | sign me up for the {study abroad} course | open my course
    我学到第几单元了 | 我的课程学到哪了 | 还剩几个单元 | 看看我的课程 | 课程进度 | 这门课还有多少 | 我想上{旅游}课程 | 换成{职场}课程
    有没有{商务英语}课程 | 我要学{留学}那门课 | 选{零基础}的课程 | 报名{校园}课程
course test:
  means: {en: Test out of this unit, zh: 直接测验，跳过这个单元}
  harmless: true
  where: [outside, talk]
  say: |
    I want to skip this unit | can I test out of this unit | this unit is too easy | I already know this unit | go to the next unit
    let me take the unit test | give me the unit check now | skip to the check | retake the unit test | I want to try the check again
    跳过这个单元 | 这个单元我都会了 | 这个单元太简单了 | 直接做单元测验 | 我要跳级 | 直接进下一单元 | 再做一次单元小测 | 重新测这个单元
    能不能免修这一单元 | 我想做单元测试
