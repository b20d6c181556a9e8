# Materials that several monsters share.
material ivory wood1 ember2 ember3 skin2 white white
material fang stone2 stone6 stone7 white white white
material plum ink violet1 violet2 violet3 violet3 stone7
material night ink stone1 stone2 stone3 stone4 stone5
material coat ink blue1 blue2 blue3 blue3 stone7
material leather ink wood1 wood2 wood3 wood4 wood4
material oak wood1 wood2 wood3 wood4 skin1 skin2
material rock ink ember1 dusk1 dusk2 ember3 skin1
material teal blue1 blue1 cyan1 cyan2 cyan3 white
material flame red2 red3 red4 red4 red4 gold2
material blaze red3 gold1 gold2 gold2 gold3 white
material scarlet red1 red2 red3 red4 skin1 skin2
