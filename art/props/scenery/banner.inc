size 36 70
poly red 4,4 32,4 32,68 18,57 4,68 flat
line gold1 7,7 7,61 17,53 m
line -1 11,36 11,54 + 24,38 24,52 + 5,7 31,7
limb gold 2,3,1.8 34,3,1.8
poly gold 10,19 14,25 18,16 22,25 26,19 25,32 11,32 flat soft
line gold1 11,35 24,35
pose blue: red becomes blue
pose violet: red becomes violet
