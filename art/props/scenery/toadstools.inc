size 11 8
outline off
grid 0,0 ..TTT....../.TwTTU...../TTTTwUU..../uUUUUuu.TT./...6...TwTU/...6...uUUu/..365...6../...333.353.
