# Materials that the encounters of the cellars and the caves share.
material oak wood1 wood2 wood3 wood4 skin1 skin2
material ivory wood1 ember2 ember3 skin2 white white
material paper wood2 ember3 paper1 paper2 paper3 white
material teal blue1 blue1 cyan1 cyan2 cyan3 white
material water blue1 blue1 blue2 blue3 cyan2 cyan3
material crag rock1 rock2 rock3 rock4 rock5 rock6
material pale rock1 rock3 rock4 rock5 rock6 stone7
material plum ink violet1 violet2 violet3 dawn2 stone7
material scarlet red1 red2 red3 red4 dawn3 skin2
material rosy red1 dawn1 dawn2 dawn3 skin2 white
