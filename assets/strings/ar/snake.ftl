snake-score = النقاط { $score }   الأفضل { $best }
snake-length = الطول { $length } من { $cells }
snake-more = و{ $count } أخرى
snake-queue = الطابور
snake-lost = عضضتَ نفسك
snake-won = امتلأ اللوح. لقد فزت!
snake-again = النقاط { $score }. اضغط المسافة لتلعب ثانية.
