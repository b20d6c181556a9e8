from game.systems.content.editions import own_content


def layouts(kind):
    return {name: own_content().layout(kind, name) for name in own_content().layout_names(kind)}
