size 70 54
limb wood 10,34,2.6 8,52,2.4 m -1
limb wood 10,45,1.5 35,45,1.5 m -1
poly wood 6,20 64,20 69,33 1,33 flat +1
line -1 5,24 64,24 + 4,28 66,28
poly wood 1,33 69,33 69,37 1,37 flat
poly red 24,20 42,20 44,33 44,43 33,47 22,43 22,33 flat
limb moss 14,24,3.4 14,15,3.4 + 14,13,1.3 14,6,1.3 +1
ball steel 34,26 9,3.5 flat
blob hair 33,19 28,22 30,26 38,26 39,21 +1
limb steel 58,20,1 61,22,1 58,26,1
poly wood 49,17 57,17 57,28 49,28 +1
ball snow 53,17 4.6,2
