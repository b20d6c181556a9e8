size 12 13
@single
grid 2,0 ...zw.../...zzw../...z.zw./...z..z./...z..y./...z..../.wzz..../wzzz..../zzzy..../.yy.....
@double hidden
grid 0,0 ...wwwwwwww/...zzzzzzzz/...z......z/...z......z/...z......z/...z......z/.wzz....wzz/wzzz...wzzz/zzzy...zzzy/.yy.....yy.
pose double: single hide; double show
