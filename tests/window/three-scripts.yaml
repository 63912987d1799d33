# A quest in Arabic, Hindi and Chinese, for the tests and the tapper.
id: three-scripts
title: رحلة 3 محطات!
description: पुराने किले की यात्रा। 小明在找他的龙。
anywhere: true
reward_card: [falcon]
cards:
  - {id: falcon, name: صقر الصحراء, story: يطير عاليًا فوق الرمال., attack: 2, life: 3}
  - {id: tiger, name: बंगाल का बाघ, story: जंगल का राजा।, attack: 3, life: 2}
  - {id: dragon, name: 小明的龙, story: 它住在云里。, attack: 3, life: 3}
stations:
  - id: gate
    type: info
    title: الباب القديم
    at: 0, 0
    text: |
      مرحبًا بكم في **القلعة**! بُني هذا الباب سنة 1250، وارتفاعه 12 مترًا. افتحوا تطبيق GPS ثم امشوا إلى البئر.

      यह **किला** सन् 1250 में बना था। क्षत्रिय योद्धा इसकी ऊँची दीवारों की रक्षा करते थे।

      欢迎来到**古城堡**！这座大门建于1250年，高十二米。请沿着小路一直走到老井旁边，再回答问题。
  - id: well
    type: quiz
    title: पुराना कुआँ
    after: gate
    at: 20, 0
    questions:
      - {ask: ماذا يوجد في البئر؟, choices: [ماء, रेत, 石头], answer: ماء}
      - {ask: "कुएँ में क्या है?", answer: [पानी, ماء, 水]}
  - id: tower
    type: fight
    title: 龙塔
    after: well
    at: 0, 20
    enemy: {name: حارس البرج, level: easy}
