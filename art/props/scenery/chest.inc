size 84 86
anchor 42,84
@open hidden
blob wood 42,8 12,9 8,22 10,46 42,46 m flat
poly red 14,15 70,15 69,44 15,44 flat -1
limb gold 10,44,2.2 9,18,2.2 14,10,2.2 42,9,2.2 m flat
poly wood1 8,42 76,42 79,54 5,54
@gold hidden
blob gold 10,54 18,43 30,38 42,35 56,40 68,43 74,54 42,56 fur
ball red 27,44 4,3.4 +1
poly glow 52,39 57,43 53,49 48,44 flat
px 36,38 .w./www/.w. bare
@body
poly wood 5,53 79,53 77,82 7,82 flat
line -2 7,63 77,63 + 8,72 76,72
line -1 24,58 32,58 + 50,67 60,67 + 26,76 35,76
poly gold 4,52 42,52 42,57 12,57 13,78 42,78 42,83 6,83 m flat
px 8,60 i/././././././i/././././././i m
@lid
blob wood 42,24 14,25 6,34 4,52 20,53 42,53 m
line -2 9,33 75,33 + 6,42 78,42
limb gold 15,26,3 10,36,3.4 8,50,3.6 + 8,51,2.2 42,51,2.2 m flat
limb iron 28,25,2.2 26,36,2.4 25,47,2.4 m flat +1
@lock
poly gold 34,48 50,48 50,62 42,68 34,62 flat +1
px 40,54 .kk./kkkk/.kk./.kk./.kk.
pose emptied: lid hide; open show
pose open: lid hide; open show; gold show
