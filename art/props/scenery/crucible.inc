size 60 56
limb iron 5,14,2.6 4,54,3 + 1,54,1.8 10,54,1.8 m
blob iron 30,10 9,11 10,30 18,45 30,48 m +1
limb gold 10,26,1.8 30,31,1.8 m paint -1
ball gold 6,22 4,4 m -1
ball iron 30,11 22,7 flat +1
ball lava 30,11 18,4.6 soft
ball gold2 29,11 13,3 soft
px 22,10 iiii...ii/.iiiw
