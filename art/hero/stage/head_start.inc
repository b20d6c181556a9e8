# What lies behind every head. A race's file includes this, face.inc and hats.inc, with its hair between.
size 76 44
anchor 36,35
material face wood2 wood4 skin1 skin2 skin2 skin2
material robe ink violet1 violet1 violet2 violet3 stone7
# No skin or eye shares these colours, so a look can dye them by colour alone.
material cloak ink rock2 tide2 cyan1 cyan2 cyan3
@female
@male
# Hats and hoods hide these.
@female_top in female
@male_top in male
@female_tail in female pivot 23,15
@hood hidden
blob cloak 34,6 22,9 12,16 19,19 19,29 26,36 42,35 49,26 48,13
@all
