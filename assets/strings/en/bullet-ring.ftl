probe-swarm = The sprite “{ $name }”, in a batch of { $count }
probe-swarm-member = Which one it is, and where in its picture
bullet-ring-close-up = Bullet { $bullet }, pixel by pixel
bullet-ring-aimed = aimed
bullet-ring-flown = stored
