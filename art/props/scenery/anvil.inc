size 64 50
blob wood 32,30 15,32 13,47 32,49 m
line -1 21,36 20,47 + 30,38 30,48 + 42,37 43,47
ball wood 32,32 17,4.5 flat +1
poly iron 24,16 42,16 40,24 47,30 47,34 18,34 18,30 26,24 +1 flat
poly iron 1,7 16,6 16,4 60,4 60,14 46,19 22,19 10,14 +1 flat
poly steel 17,4 60,4 60,9 17,9 flat soft
line stone6 3,7 16,7
