level:
  means: {en: Set my level, zh: 设置我的级别}
  argument: A1, A2, B1, B2 or C1, if given
  changes: true
  trusted: true
  say: |
    make it B1 | set my level to A2 | change my level | switch to C1 | I'm B2 | my level is A1 | I want a higher level | raise my level
    lower my level | put me on intermediate | I'm a beginner, set that | change the difficulty | move me up a level
    go to advanced level | can I change to b2 | level down to a2 | what level am I set to | i want more difficult level | give me B1 scenes
    改成B1 | 把级别调到A2 | 我要换等级 | 级别调高一点 | 调成初级 | 我是B2水平 | 设置成高级 | 降一级 | 升到C1
    修改难度 | level改成a1 | 我想调整英语级别 | 给我换成中级难度 | 等级调低
    make it A2 | make it C1 | make it B2 please | A1 please | can we do B1 instead | I think I'm B2, change it | 换成B2 | 调到A1
    升个级 | 我过了四级，调成中级 | 级别太高了，改低
language zh:
  means: {en: Use Chinese for menus, zh: 菜单用中文}
  back: language en
  say: |
    use Chinese | switch to Chinese | Chinese please | can you speak Chinese | menus in Chinese | change the language to Chinese
    I want the Chinese version | set the interface to Mandarin | talk to me in Chinese | i want chinese menu | show the buttons in Chinese
    用中文 | 请用中文 | 能说中文吗 | 换成中文 | 改成中文界面 | 菜单用中文 | 讲中文 | 切换到中文 | 有中文版吗 | 说汉语吧 | 别发英文菜单了，用中文
    语言设置成中文 | 可以用中文跟我说吗 | 中文please | 界面改成简体中文 | 说普通话
    my English is poor, show the app in Chinese | is there a Chinese option for this bot | everything is in English, I need Chinese
    全是英文看不懂，换中文 | 按钮能显示中文吗 | 我要中文 | 说中文行不行
    my English is bad, please use Chinese | speak Mandarin please | I can't read English well, Mandarin please
language en:
  means: {en: Use English for menus, zh: 菜单用英文}
  back: language zh
  say: |
    use English | switch to English | English please | menus in English | change the language to English | I want the English version
    set the interface back to English | no Chinese menus | I can't read Chinese | stop using Chinese | English only please
    用英文 | 换成英文 | 改成英文界面 | 菜单用英语 | 切换回英文 | 不要中文了 | 语言设置成英语 | 我要全英文界面 | 界面换回English | 别说中文
    why is it all in Chinese | I don't know Chinese, change it | get rid of the Chinese | English, not Chinese | 改回英语
    别用中文，用英文
explain zh:
  means: {en: Explain things in Chinese, zh: 用中文讲解}
  back: explain auto
  say: |
    explain in Chinese from now on | give me hints in Chinese | write the corrections in Chinese | I want explanations in Chinese
    use Chinese for the grammar notes | feedback in Chinese please | explain my mistakes in Mandarin | tips should be in Chinese
    用中文讲解 | 以后用中文解释 | 提示用中文 | 纠错请用中文说明 | 语法解释换成中文 | 讲解语言改成中文 | 点评用汉语写 | hint用中文给我
    hints in Chinese, not English | 英文讲解看不懂，换中文
explain en:
  means: {en: Explain things in English, zh: 用英文讲解}
  back: explain auto
  say: |
    explain in English from now on | give me hints in English | write the corrections in English | I want explanations in English only
    use English for the grammar notes | feedback in English please | don't explain in Chinese | tips should be in English
    用英文讲解 | 以后用英语解释 | 提示用英文 | 纠错请用英语说明 | 语法解释换成英文 | 讲解不要用中文 | 点评用英语写 | hint用英文给我
    hints in English, not Chinese | 讲解别用中文了，用英文
subtitles on:
  means: {en: Show the Chinese under every line, zh: 每句都带中文}
  say: |
    show Chinese with every line | add Chinese subtitles | translate every line for me | always give me the Chinese too
    put the Chinese under each sentence | I want both English and Chinese | turn on subtitles | keep translating what they say
    每句都带中文 | 以后每句话都加上中文翻译 | 能不能中英对照 | 打开中文字幕 | 他说的每句都帮我翻译 | 英文下面配上中文
    以后都带翻译 | 我要双语的 | 每次都附上中文意思 | 中文翻译怎么没了 | 一直显示翻译
subtitles off:
  means: {en: Stop showing Chinese under the lines, zh: 不再每句带中文}
  back: subtitles on
  say: |
    turn off subtitles | stop translating every line | no more Chinese under the lines | hide the translations
    I don't need the translation any more | remove the Chinese subtitles
    不用每句都带中文了 | 关掉字幕 | 不要翻译了，我自己看 | 把下面的中文去掉 | 别再中英对照了 | 以后不用带翻译
voice always:
  means: {en: Always answer with voice, zh: 总是用语音回复}
  back: voice
  say: |
    always send voice | reply with voice messages | turn on voice | I want to hear you every time | turn the audio on | speak to me, not only text
    send audio with every reply | enable voice replies | can you talk with voice | i want listen your voice always | sound on
    打开语音 | 用语音回复我 | 每句都发语音 | 我想听语音 | 以后都带语音 | 开启语音回复 | 能不能发语音给我 | 把声音打开 | voice打开 | 不要只发文字，要有声音
    why is there no sound | I want listening practice, say every reply aloud | switch the sound back on | 怎么没有声音
    我想练听力，每句都读出来 | 你能出声吗
voice never:
  means: {en: Never answer with voice, zh: 不要语音回复}
  back: voice
  say: |
    stop sending voice | text only please | turn off voice | no more audio | don't send voice messages | mute the audio | just type, don't speak
    disable voice replies | I can't listen now, only text | i no want voice | sound off
    关掉语音 | 不要发语音 | 只要文字 | 别发语音了 | 关闭语音回复 | 我不方便听，打字就行 | 把声音关了 | 语音太吵了 | voice关掉 | 纯文字就好
    I'm at work, no audio please | don't send me audio, I'm on the bus | no need for voice | I prefer reading, turn the sound off
    别给我发语音 | 在图书馆，不能听语音 | 不需要语音，发文字
timezone:
  means: {en: Set my time zone, zh: 设置我的时区}
  argument: a city, if given
  changes: true
  trusted: true
  say: |
    change my time zone | set my timezone to London | I'm on New York time | use Beijing time | my time zone is wrong | your clock is wrong for me
    what time zone am I set to | my timezone is UTC+8 | switch to Sydney time | I moved to Tokyo, fix the time zone
    改时区 | 时区改成伦敦 | 用北京时间 | 我的时区不对 | 我在纽约，时间不对 | 设置时区为东八区 | 按悉尼时间算 | 我这边有时差 | timezone改一下
