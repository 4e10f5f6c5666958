"""What terminals send when nobody has pressed a key."""

REPORTS = [
    b"\x1b[?62;1;2;4;6;9;15;16;17;18;21;22;28c",  # Device attributes.
    b"\x1b[>41;390;0c",
    b"\x1b[6;21;13t",  # The size of a cell.
    b"\x1b[48;0;0;0;0t",  # The size of the window.
    b"\x1b[?997;1n",  # A change to a dark theme.
    b"\x1b[4;2$y",
    b"\x1b[27;5;49~",  # Ctrl+1 and D, in protocols that another program left on.
    b"\x1b[100;1:3u",
    b"\x1b[32;12;21M",  # A click, as rxvt reports it.
    b"\x1b[<128;12;21M\x1b[<128;12;21m",  # A mouse's Back button.
    b"\x1b[<35;-3;-12M",
    b"\x1b[M \x901",  # Old-style mouse reports.
    b"\x1b[M#1\x9b",
    b"\x1b[M \xc31",
    b"\x1b[M \xc2\x901",
    b"\x1b[M \x001",
    b"\x1b[MM1d",
    b"\x1bO2D",  # SS3.
    b"\x1bO1;2P",
    b"\x1bP>|tmux 3.4\x1b\\",  # DCS.
    b"\x1bP1$r0;1m\x1b\\",
    b"\x1b]11;rgb:1e1e/2d2d/3f3f\x1b\\",  # OSC.
    b"\x1b]10;rgb:1e1e/2d2d/3f3f\x07",
    b"\x1b]l1 \xd0\xb2 d\r\n2\x1b\\",
    b"\x1b_Gi=31;OK\x1b\\",  # APC, PM and SOS.
    b"\x1b^1 d\x1b\\",
    b"\x1bX1 d\x1b\\",
    b"\x9b?62;1;2c",  # The same with eight-bit controls.
    b"\x90>|xterm 1\x9c",
    b"\xc2\x9d11;rgb:1e1e/2d2d/3f3f\xc2\x9c",
]
NEVER_ENDING = [b"\x1b[200~hello 1d", b"\x1b[1;2", b"\x1bP1d", b"\x1b]11;1d", b"\x1b_1d", b"\x1b[M1", b"\x1bO"]
