material hide ink violet1 violet1 violet2 violet3 violet3
material horn wood1 ember2 ember3 skin1 skin2 white
material mane stone2 stone4 stone6 stone7 white white
material armour ink stone1 stone2 stone3 stone5 stone7
material soul blue1 cyan1 cyan2 cyan3 white white
