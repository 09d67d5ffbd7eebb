scrolling-texture = الخامة، { $side } × { $side }
scrolling-sea = البحر
scrolling-far = البعيد
scrolling-near = القريب
