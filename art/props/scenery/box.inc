size 16 20
grid 0,0
  sssssssssssssssd
  sddddddddddddddc
  dccccccccccccccb
  sddddddddddddddc
  dccccccccccccccb
  sddddddddddddddc
  bbbbbbbbbbbbbbba
  d6dddddddddddd5b
  dcaaaaaaaaaadccb
  dcabbbbbbbddcacb
  dcabbbbbddccabcb
  dcabbbddccaabbcb
  dcabddccaabbbbcb
  dcddccaabbbbbbcb
  dcccaabbbbbbbbcb
  d5cccccccccccc4b
  bbbbbbbbbbbbbbba
