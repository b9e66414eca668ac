## The crowd, in a picture's description

alt-also-spoke = Also speaking: { $names }.
alt-cheers = Cheering: { $cheers }.

## Choosing a figure

option-figure = The number of the villager that you are drawn as. Leave it out to choose by picture
button-figures = Choose my figure
figures-title = Who are you in the village?
figures-prompt =
    Your figure: **{ $figure }**
    -# Tap a number to be drawn that way in this server.
no-figure = A figure is a number from 1 to { $count }.
figure-none = picked for you
figure-1 = bob and red coat
figure-2 = crop and blue coat
figure-3 = two buns, candied haws
figure-4 = quiff and orange coat
figure-5 = brown plaits
figure-6 = straw hat, moustache
figure-7 = curls and yellow coat
figure-8 = cap and glasses
figure-9 = bun and purple coat
figure-10 = fur hat
figure-11 = headscarf
figure-12 = crop and red coat
figure-13 = fair plaits
figure-14 = quiff and glasses
figure-15 = bob and glasses
figure-16 = red hair, moustache
figure-17 = two buns, rose coat
figure-18 = straw hat and fan
figure-19 = grey bun and glasses
figure-20 = bald, grey moustache
figure-21 = white curls
figure-22 = cap and white beard
figure-23 = violet hair
figure-24 = bald, with glasses

## In a browser

ui-cheer = Cheer
ui-spoiler = Spoiler: tap to read
