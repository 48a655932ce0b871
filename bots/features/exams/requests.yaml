exam:
  means: {en: "Practise for a speaking exam (IELTS, CET-4, CET-6, zhongkao), or give its date", zh: 练习口语考试（雅思、四六级、中考），或设定考试日期}
  argument: message
  where: [outside, scene, talk]
  say: |
    I want to practise IELTS speaking | give me an IELTS mock test | can we do a mock exam | let's do IELTS part 2 | practise part 3 with me
    help me prepare for my speaking exam | be my IELTS examiner | give me a cue card | I'd like to practise for CET-4 | start a CET-6 speaking mock
    show me my exam plan | set my exam date | make me a study plan for my speaking exam | another mock exam please
    我想练雅思 | 雅思口语模考 | 来一套四级口语 | 练一下 part 2 | 我想练六级口语 | 中考听说模拟 | 帮我准备口语考试 | 我想模拟考试
    我6月14号考四级 | 下个月要考口语 | 我的备考计划 | 离考试还有几天 | 再来一套题 | 练一下信息转述 | 取消备考计划 | 我要备考
