# The dungeon's entrance: a horned head whose mouth is the door.
size 210 190
material rock ink stone2 stone3 stone4 stone5 stone6
material tooth stone1 stone4 stone5 stone6 stone7 white
limb tooth 58,52,15 26,44,12 12,22,7 20,2,1 m -1
line -2 42,37 36,60 + 30,31 19,52 + 22,25 8,35 m
poly rock 44,70 16,66 22,92 42,108 m
blob rock 105,30 66,32 42,60 34,110 36,160 30,188 70,190 140,190 180,188 174,160 176,110 168,60 144,32
line -2 105,28 102,40 107,48 104,58 + 46,140 54,146 50,158 + 160,150 166,160 162,172 + 78,34 82,44 76,50
poly gold 105,22 92,32 76,22 70,34 56,30 58,48 105,42 m flat
ball red 105,34 4,5 + 78,38 2.6,3 m
blob ink 56,76 72,74 94,88 86,100 66,99 m
@eyes
blob glow 62,82 73,81 89,90 83,96 68,95 m flat
ball blue1 77,88 2.6,7 m soft
@lids hidden
blob rock 58,78 72,76 92,88 85,98 67,98 m
line ink 62,89 72,94 87,92 m
@face
limb rock 46,66,6 68,68,9 98,84,6 m +1
limb rock 44,108,8 62,110,8 82,108,4 m melt
blob ink 105,122 76,122 60,134 58,170 60,190 105,190 m
limb rock 52,140,5 60,124,7 80,118,7 105,121,6 m
blob rock 105,82 97,90 87,108 94,116 105,117 m
ball ink 96,110 3.6,2.6 m soft
poly tooth 80,125 91,126 86,138 m
poly tooth 93,127 104,127 99,137 m
poly tooth 65,128 78,124 73,152 m
limb tooth 57,184,8 52,166,6 55,146,1 m
pose asleep: eyes hide; lids show
