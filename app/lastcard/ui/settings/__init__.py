"""The screens that change settings: the parameters, the options and the music."""
