screen-sprites-screen = Screen, 640 × 480. Clicks: { $clicks }
screen-sprites-layers = Draw order
screen-sprites-texture = Button texture
screen-sprites-close-up = Close-up
screen-sprites-splash = Splash
screen-sprites-hud = HUD
screen-sprites-button = Button
screen-sprites-cursor = Cursor
