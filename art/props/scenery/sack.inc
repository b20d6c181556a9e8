size 32 32
blob fur 16,9 8,13 2,24 6,31 16,31 27,31 30,23 23,12
poly fur 9,2 15,4 22,1 20,11 12,11
limb gold 11,10,1.1 21,10,1.1 23,16,.8 -1
line -1 12,14 9,21 + 19,14 21,19
px 13,21 bbbbb/bcdcb/bdcdb/bbbbb
