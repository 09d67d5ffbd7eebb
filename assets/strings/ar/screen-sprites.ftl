screen-sprites-screen = الشاشة، 640 × 480. النقرات: { $clicks }
screen-sprites-layers = ترتيب الرسم
screen-sprites-texture = خامة الزر
screen-sprites-close-up = عن قرب
screen-sprites-splash = شاشة البداية
screen-sprites-hud = لوحة المعلومات
screen-sprites-button = الزر
screen-sprites-cursor = المؤشر
