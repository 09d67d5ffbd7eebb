describe-scene = { $lesson }. { $summary }
describe-labels = { $pane }: { $labels }.
describe-value = قيمة { $name } هي { $value }.
describe-hidden = قيمة { $name } مخفية.
scene-keys = الأسهم تحرّك المؤشر، ومع Shift تسحب. Enter للنقر. + للتكبير و− للتصغير.
reduce-motion = تقليل الحركة
