screen-sprites-screen = الشاشة، 640 × 480. النقرات: { $clicks }
screen-sprites-layers = ترتيب الرسم
screen-sprites-texture = خامة الزر
screen-sprites-close-up = عن قرب
screen-sprites-splash = البداية
screen-sprites-hud = HUD
screen-sprites-button = الزر
screen-sprites-cursor = المؤشر
