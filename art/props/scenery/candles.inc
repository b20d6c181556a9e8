size 13 14
grid 0,0 .tt......../.ts......../.ts.....tt./.ts.....ts./.ts.tt..ts./.ts.ts..ts./ttsstssttss
