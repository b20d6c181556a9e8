size 36 38
limb iron 18,14,3 18,28,2.4 + 18,26,2 10,31,2 7,36,2 m +1
ball gold 18,22 4.6,2.6
blob iron 18,3 2,3 6,12 18,17 m +1
limb gold 2,4,1.6 18,6,1.6 m
