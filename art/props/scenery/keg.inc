size 16 20
grid 0,0
  ....dddddddc....
  ..ddbbbbbbbbcc..
  .dbbcdcbcccbbbc.
  .dbcdccbcccbcbc.
  .ddbbccbcccbbcb.
  c65ddddddccccb3b
  cd6655444433332b
  cddcb5444333bbab
  cdsdbddcbccbcbab
  cdsdbddcbccbcbab
  cdddbddcbccbcbab
  c6ddbdccbccbcb3b
  cc6655444433332b
  cddcb5444333bbab
  .cdcbdccbccbbba.
  .ccdbdccbcbbbaa.
  ..bcbcccbbbaaa..
  ....bbbbaaaa....
