probe-swarm = الرسمة «{ $name }»، في دفعة عددها { $count }
probe-swarm-member = أيها هي، وأي موضع من صورتها
bullet-ring-close-up = الرصاصة { $bullet }، بكسلًا بكسلًا
bullet-ring-aimed = المقصود
bullet-ring-flown = المخزَّن
