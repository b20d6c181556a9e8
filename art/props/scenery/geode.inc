size 16 23
grid 0,0
  .......wT.......
  ......wwTU......
  .....wwTTUU.....
  .....TTUUUu..wT.
  .wT..TTUUUu.wTTU
  wTTU.TwUUUuuTTUu
  TTUUuTTUUUuuTUUu
  TTUUuTTUUTuuTUUu
  TTUUuTTUTUuuTUuu
  TwUUuTTTUUuTTUuu
  .TUUuuTUUUuTUUu.
  .TTUUuTUwTuTUUu.
  .TTUUuTwTTUuUuu.
  ..TUUuuTTUUuUu..
  .66UUuuTTUuuUu5.
  66655uuTUUuu6554
  6555441TUUu65544
  5554436665154443
  5444365554414433
  .43335544433332.
pose glowing: violet3 becomes stone7; violet2 becomes violet3; violet1 becomes violet2
