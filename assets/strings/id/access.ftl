describe-scene = { $lesson }. { $summary }
describe-labels = { $pane }: { $labels }.
describe-value = { $name } bernilai { $value }.
describe-hidden = { $name } disembunyikan.
scene-keys = Tombol panah menggerakkan pembidik, dan bersama Shift menyeret. Enter mengeklik. + dan − untuk zum.
reduce-motion = Kurangi gerakan
