triangle-anticlockwise = عكس عقارب الساعة
triangle-clockwise = مع عقارب الساعة
triangle-front = وجه أمامي: a، b، c { $winding }
triangle-back = وجه خلفي: a، b، c { $winding }
triangle-count = المثلثات المرسومة: { $drawn } من { $total }
