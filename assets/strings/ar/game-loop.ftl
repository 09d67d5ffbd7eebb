game-loop-clear = مسح
game-loop-update = تحديث
game-loop-draw = رسم
game-loop-present = عرض
game-loop-back-buffer = المخزن الخلفي: مخفي
game-loop-no-back-buffer = بلا مخزن خلفي
game-loop-screen = الشاشة: ما يراه اللاعب
game-loop-frames-shown = الإطارات المعروضة: { $count }
game-loop-seconds = { $seconds } ث
game-loop-rate = { $fps } { $fps ->
    [few] إطارات
    [many] إطارًا
    *[other] إطار
    } في الثانية
game-loop-tally = الإطار { $count }، x = { $x }
