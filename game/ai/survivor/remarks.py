"""What any castaway might say. Everyone hears it, so no line names a secret.

`{who}` is a seat, and `{what}` an item or a number of spaces.
"""

Lines = tuple[str, ...]

# Challenges
STUMPED = ("No idea. Pass.", "It's on the tip of my tongue. No, gone.", "That one beats me.", "Not a clue.")
SURE = ("I know this one!", "Trust me on this.", "I've heard this one before.", "It has to be. Your call.")
UNSURE = ("Just a thought.", "Don't hold me to it.", "A long shot, mind.", "Unless anyone has better?")
SECONDING = ("Let's go with {who}'s idea.", "{who} may be on to something.", "Blame {who} if it's wrong.")
DRAWING = (
    "Watch closely.",
    "I was never good at this.",
    "Stand back. Art is coming.",
    "Be kind, all of you.",
)
CANNOT_DRAW = ("I wouldn't know where to start.", "Sorry. I can't draw that one.")
BAFFLED = ("Is it the right way up?", "I give up. It's very modern.", "Whatever it is, I hope it's not hurt.")
ANSWERING = (
    "Let's see who knows me.",
    "Easy. For me, anyway.",
    "No peeking.",
    "You should know this by now.",
)
PREDICTING = ("That's {who} all over.", "I think I know {who} by now.", "It sounds like {who} to me.")
AGREEING = ("I was thinking the same.", "Yes, that's the one.", "No argument from me.")

# The island
SPENDING = (
    "This is what I carried the {what} for.",
    "Goodbye, {what}. Worth every bit.",
    "No use saving the {what}.",
    "Lucky I packed the {what}.",
    "A job for the {what}.",
    "And you laughed at my {what}.",
    "Out with the {what}, then.",
)
PRESSING_ON = (
    "I'll travel light from here.",
    "Eat it, burn it, and run.",
    "What was I saving it all for?",
    "A lighter pack, a longer stride.",
)
LEADING = ("{what} to go. Catch me.", "I can see the steps: {what} to go.", "Only {what} more. Wave to me.")
TRAILING = (
    "{what} behind {who}. I've come back from worse.",
    "Slow down, {who}. You're {what} ahead.",
    "Is that speck up there {who}?",
)
GAMBLING = ("Let the die decide.", "What could go wrong?", "Wish me luck.", "Here goes nothing.")
MAKING_DO = ("That will have to do.", "So be it.", "The simple way, then.", "I've had worse days.")
RAIDING = ("You weren't using that, {who}.", "Let me lighten your load, {who}.", "Only borrowing, {who}.")
WAYLAYING = ("Not so fast, {who}.", "The path is that way, {who}. Honest.", "Take the scenic route, {who}.")
GIVING = ("Remember this, {who}.", "Look after it, {who}.", "Better you than the others, {who}.")

# Council. Every kind of whisper shares one set of lines, as does every ballot.
WHISPERING = (
    "A word, {who}?",
    "{who}, help me with the firewood.",
    "Walk with me, {who}.",
    "Psst. {who}.",
    "Lean closer, {who}.",
    "Just between us, {who}.",
    "Is that a crab, {who}? Come and see.",
    "Keep smiling, {who}, and listen.",
    "Budge up, {who}.",
    "Hold my torch a moment, {who}.",
)
LISTENING = ("I'm just listening.", "Nothing to add.", "I've heard enough.", "Let's get on with it.")
VOTING = ("There. It's done.", "I hope I spelled it right.", "No going back now.", "Folded twice.")
BEGGING = (
    "I'm no threat to anyone here.",
    "Keep me, and I won't forget it.",
    "You need me more than you think.",
)
BOASTING = ("I earned this, step by step.", "Think who kept the fire lit.", "I gave this island all I had.")
BOASTING_OF_IDOL = (
    "I won the idol. Judge me on that.",
    "Who got up those steps first?",
    "The idol speaks for me.",
)
VOWING = ("I'm writing {who}. You have my word.", "My vote is {who}, and that's that.", "It's {who} for me.")
MOURNING = ("Camp is quiet without {who}.", "Poor {who}. Well, on we go.", "Someone had to go. Sorry, {who}.")

# The reason for a vote, by its motive.
AGAINST: dict[str, Lines] = {
    "record": ("{who} is too strong to keep.", "Stop {who} now, or never.", "Nobody beats {who} at the end."),
    "tribe": (
        "{who} was never one of us.",
        "Old tribes first. Sorry, {who}.",
        "{who} came on the other raft.",
    ),
    "word": (
        "{who}'s promises don't add up.",
        "I counted the votes, {who}. You lied.",
        "{who} broke a promise.",
    ),
    "dealings": (
        "{who} came for me first.",
        "You said my name, {who}. I heard.",
        "I haven't forgotten, {who}.",
    ),
    "talk": (
        "The camp is leaning to {who}.",
        "Let's not split the vote: {who}.",
        "I'm with the rest: {who}.",
    ),
    "liking": ("I can't read {who} at all.", "{who} snores. It's that simple.", "My gut says {who}."),
}
FOR: dict[str, Lines] = {
    "record": ("{who} outplayed us all.", "{who} won it on the course.", "Nobody fought harder than {who}."),
    "tribe": (
        "{who} and I shared a raft.",
        "I stand by my old tribe: {who}.",
        "{who} was with me from day one.",
    ),
    "word": (
        "{who}'s word was worth more.",
        "I could believe what {who} said.",
        "{who} played it straighter.",
    ),
    "dealings": ("{who} treated me better.", "{who} did right by me.", "I know who my friends are: {who}."),
    "talk": ("You've convinced me. {who}.", "I've listened, and it's {who}.", "The case for {who} is made."),
    "liking": ("{who} made this place bearable.", "I just like {who}.", "My heart says {who}."),
}
IN_HINDSIGHT: dict[str, Lines] = {
    "record": ("I wrote {who}. Too strong to keep.", "{who} would have beaten us all."),
    "tribe": ("I wrote {who}. Old tribes die hard.", "{who} came on the wrong raft, that's all."),
    "word": ("I wrote {who}. Promises matter.", "{who} lied once too often."),
    "dealings": ("{who} came for me. Now we're even.", "{who} shouldn't have said my name."),
    "talk": ("I went with the numbers on {who}.", "The tide was against {who}. I swam with it."),
    "liking": ("I wrote {who}. Call it instinct.", "{who} and I never did get on."),
}
