# The domain graph. Edit the themes and their key points, then run `kgabsa report` on this folder.
#
#   rename   change a name, and leave its id
#   merge    give two themes, or two key points, the same name
#   move     move a key point's line, or a term, to another theme
#   hide     set `hidden: true`
#
# To add a theme or a key point, give it a name and some terms or examples, but no id. Then run `kgabsa analyze` again:
#
#   - name: accessibility
#     terms: [wheelchair, ramp]
#     points:
#     - name: Text is too small
#       examples: [I can hardly read the letters, the font is tiny, needs bigger print]
#
# A term also stands for its plural, and for longer aspects that hold it ("window seat" for "seat").
# Terms are hints to the tagger too, so adding or removing one has its full effect at the next `kgabsa analyze`.

format_version: 2

themes:
- name: staff
  id: t1d4115
  hidden: false
  terms: [staff, receptionist, joli chalet, waitress, lad, serving]
  points:
  - {name: Wonderful staff, kind: praise, id: p64d973}
- name: price
  id: t8460da
  hidden: false
  terms: [prices, lodge, off season, sea view]
  points:
  - {name: Not a bad price for a lodge of this quality, kind: praise, id: pc52abc}
  - {name: Overpriced for the off season, kind: complaint, id: pac700a}
  - {name: At these prices that's just not acceptable, kind: complaint, id: p4b8a82}
- name: showers
  id: t40e8a8
  hidden: false
  terms: [showers, toilets, bathroom]
  points:
  - {name: Showers were hot and clean every time I went in, kind: praise, id: pf62807}
  - {name: Lukewarm showers, kind: complaint, id: p06e20d}
  - {name: I wouldn't call the toilets clean, kind: complaint, id: p47a99f}
- name: food
  id: [te3c947, tf56e81]
  hidden: false
  terms: [food, vegetarian option, menu, crab sandwiches, lunch, toast, eggs, beans]
  points:
  - {name: Rubbish food, kind: complaint, id: pd19ba9}
- name: wifi
  id: taec70d
  hidden: false
  terms: [wifi, internet, connection]
  points:
  - {name: Wifi does not work, kind: complaint, id: p44d328}
- name: cabin
  id: t3747f9
  hidden: false
  terms: [cabin, stove, kitchen]
  points:
  - {name: Lovely cabins, kind: praise, id: p01fa25}
  - {name: Our cabin smelled of damp, kind: complaint, id: pd80eff}
- name: location
  id: ta6c18f
  hidden: false
  terms: [location, bluebells, website, cliff path, setting, beach]
  points:
  - {name: The location is superb, kind: praise, id: pf3f0a6}
- name: comfort
  id: t049ce0
  hidden: false
  terms: [bed, mattress, duvet]
  points:
  - {name: The mattress was thin and lumpy, kind: complaint, id: p245585}
  - {name: The bed was firm, kind: praise, id: pa9c5f0}
- name: view
  id: tc465d4
  hidden: false
  terms: [view, scenery, terrace, outlook, lake views, sunsets]
  points:
  - {name: Lovely lake views from nearly every pitch, kind: praise, id: p0371ae}
- name: space
  id: tccfbc9
  hidden: false
  terms: [spaces, flat pitch, pegs, height]
  points:
  - {name: Nice flat pitch, kind: praise, id: p440c16}
- name: check-in
  id: tbd21ac
  hidden: false
  terms: [check-in, booking online, code]
  points:
  - {name: Check-in was quick and easy, kind: praise, id: p813277}
- name: noise
  id: tbad30c
  hidden: false
  terms: [geese, woods]
  points:
  - {name: The wind does not let up, kind: complaint, id: p597454}
- name: booking
  id: tc0f4a1
  hidden: false
  terms: [pizzas]
- name: facilities
  id: t5dd26f
  hidden: false
  terms: [ramp, doors, wet, room]
- name: connectivity
  id: ta28b45
  hidden: false
  terms: [phone signal, signal]
  points:
  - {name: Signal is awful, kind: complaint, id: pcda16b}
- name: pool
  id: t700135
  hidden: false
  terms: [value, indoor pool, swimming pool]
  points:
  - {name: The indoor pool saved a very wet weekend, kind: praise, id: p1aeb21}
- name: cleanliness
  id: t7ed54d
  hidden: false
  terms: [shower block, play area]
  points:
  - {name: 'I can''t say the same for the bathroom, which had black mould all round the window', kind: complaint, id: p469512}
- name: wardens
  id: tc5eb79
  hidden: false
  terms: [wardens, lifeguard]
  points:
  - {name: I can't fault the wardens, kind: praise, id: p97d6b2}
- name: materials
  id: t3478cc
  hidden: false
  terms: [curtains]
- name: roads
  id: teed16f
  hidden: false
  terms: []
- name: reception
  id: t4f1d9d
  hidden: false
  terms: [reception]
- name: scenery
  id: t16f840
  hidden: false
  terms: [adventure playground]
- name: parking
  id: t0d778f
  hidden: false
  terms: [parking]
  points:
  - {name: Parking is a nightmare, kind: complaint, id: p0d778f}
- name: cafe
  id: ta52008
  hidden: false
  terms: [breakfast, coffee, café, jacket]
  points:
  - {name: Breakfast was cold and the coffee tasted burnt, kind: complaint, id: pa52008}
- name: overall
  id: overall
  hidden: false
  terms: [shop, house]

# Hints to the tagger that are in no theme.
other_terms: [pitch, sausages, mobile signal, site]

# Sentences that are not the reviewer's, and are ignored.
boilerplate: []

# Names of the thing reviewed, which tell no two statements apart.
subjects: []

# The quotes by which each id is recognised. This and what follows need no editing.
examples:
  p0371ae: [Lovely lake views from nearly every pitch, What a view, The scenery is magnificent, 'Stunning views
      over the bay, even in March drizzle', Honestly the best view I've had from any campsite]
  p44d328: [wifi does not work, They were less impressed by the useless wifi, 'The wifi, on the other hand, never
      loaded a single page', The connection was so unreliable that I lost a day's work and we went]
  pf62807: [Showers were hot and clean every time I went in, The bathroom in our lodge was modern and immaculate,
    'The shower block was heated and very clean, a real treat on a frosty morning']
  pf3f0a6: [The location is superb, 'Perfect location for surfing, five minutes from tent to water', such a peaceful
      location]
  p64d973: [Wonderful staff, friendly staff, Great staff as always]
  p01fa25: [Lovely cabins, The accessible cabin was beautifully designed, 'Our cabin was gorgeous, all pale timber
      with a little stove that had the place warm in ten minutes']
  pc52abc: [Not a bad price for a lodge of this quality, the prices are fair, Good value at this time of year]
  p0d778f: [Parking is a nightmare, muddy parking]
  p469512: ['Hair in the plugholes, sand all over the floor and no soap in any dispenser', 'I can''t say the same
      for the bathroom, which had black mould all round the window']
  p597454: [the wind does not let up, 'The geese start up at five, so it isn''t as peaceful as it looks in the photos']
  pac700a: [Overpriced for the off season, Far too expensive for what is basically a field with a tap]
  p06e20d: [Lukewarm showers, 'Shame about the showers, which clearly hadn''t been cleaned since they closed for
      winter']
  pd80eff: [The cabin itself is draughty, Our cabin smelled of damp]
  p245585: [The mattress was thin and lumpy, 'I can fault the mattress, which sagged so much that we both woke up
      in the middle of it']
  p47a99f: [I wouldn't call the toilets clean, The toilets were filthy on Friday evening and exactly as filthy on
      Sunday morning]
  pa52008: [Breakfast was cold and the coffee tasted burnt, 'The café managed to get a jacket potato wrong, hard
      in the middle and somehow also burnt']
  p4b8a82: [At these prices that's just not acceptable, I'm not sure we can keep justifying it]
  pcda16b: [signal is awful, No phone signal anywhere on site]
  pd19ba9: [the food really lets this place down, rubbish food]
  p1aeb21: [The indoor pool saved a very wet weekend, 'The swimming pool is excellent and free for guests, which
      makes the whole stay very good value if you have children']
  p440c16: [nice flat pitch, 'Our hardstanding pitch was level and generously sized, with room for the awning and
      the car']
  p813277: [Check-in was quick and easy, Check-in took no time at all]
  pa9c5f0: [The bed was wide and comfortable, The bed was firm]
  p97d6b2: [I can't fault the wardens, The wardens are cheerful and always about without being bossy]
  t1d4115: [Great staff as always, The waitress was very apologetic and refunded it without being asked, friendly
      staff, Could not have been more helpful, bit mean saying, Très joli chalet, I worked three days from here
      and nobody at the office noticed, The staff organised an Easter egg hunt and made sure even the toddlers found
      some, a rather rude receptionist implied it was our mistake, The lad serving was polite and doing his best]
  t8460da: [Not a bad price for a lodge of this quality, Prices have jumped again this year though, Overpriced for
      the off season, At these prices that's just not acceptable, We paid extra for a sea view and it was worth
      every penny, 6 for a loaf and a pint of milk, Good value at this time of year, I'm not sure we can keep justifying
      it, the prices are fair, Far too expensive for what is basically a field with a tap]
  t40e8a8: [Showers were hot and clean every time I went in, I wouldn't call the toilets clean, Lukewarm showers,
    The bathroom in our lodge was modern and immaculate, 'It was warm, clean and almost empty', a powerful shower,
    'Shame about the showers, which clearly hadn''t been cleaned since they closed for winter', The toilets were
      filthy on Friday evening and exactly as filthy on Sunday morning, 'The shower block was heated and very clean,
      a real treat on a frosty morning']
  te3c947: [the food really lets this place down, Really good crab sandwiches at the café, Lunch in the cafe afterwards
      was greasy and disappointing, The vegetarian option was a bun with lettuce in it, rubbish food, Dreadful menu
      for anyone who doesn't eat meat, Soggy toast, 'The little shop is well stocked with local eggs, cheese and
      dry firewood']
  taec70d: [wifi does not work, Only the internet was very slow, 'The wifi, on the other hand, never loaded a single
      page', good enough for video calls from the van, the listing promised internet in every lodge, Surprisingly
      fast wifi, we could not send photos to the family, They were less impressed by the useless wifi]
  t3747f9: [The cabin itself is draughty, Lovely cabins, 'Spotless cabin with a properly equipped kitchen, including
      a sharp knife, which I have never before', 'cabin is lush, you win some you lose some', Cosy lodge, Our cabin
      smelled of damp, The accessible cabin was beautifully designed, 'Our cabin was gorgeous, all pale timber with
      a little stove that had the place warm in ten minutes']
  ta6c18f: [The location is superb, Bluebells everywhere, 'Perfect location for surfing, five minutes from tent
      to water', 'Beautiful setting among old oaks, with walks in every direction', do not believe the website,
    Luckily the beach is fabulous, the cliff path running right past the gate, such a peaceful location]
  t049ce0: [The bed was wide and comfortable, The mattress was thin and lumpy, Slept better than I have in months,
    the duvet was thick, The bed was firm, a bit tired, 'I can fault the mattress, which sagged so much that we
      both woke up in the middle of it']
  tc465d4: [Lovely lake views from nearly every pitch, Honestly the best view I've had from any campsite, a terrace
      with a wonderful outlook across to the lighthouse, 'Stunning views over the bay, even in March drizzle', glorious
      sunsets, What a view, 'Our pitch had electric, a tap close by and a clear view of the water, all for less
      than a pub lunch']
  tccfbc9: ['Our hardstanding pitch was level and generously sized, with room for the awning and the car', a sensible
      height, Bring long pegs, The spaces are tiny, nice flat pitch]
  tbd21ac: [Check-in was quick and easy, a code arrived by text the day before, Booking online took two minutes,
    the heating was already on when we let ourselves in, Check-in took no time at all]
  tbad30c: [the wind does not let up, the woods were completely silent after dark, the pitches are very exposed,
    'The geese start up at five, so it isn''t as peaceful as it looks in the photos']
  tc0f4a1: [We hardly saw our two between meals, Skip, They lost our booking, Waited fifty minutes for two pizzas
      and they were still doughy]
  t5dd26f: [wide doors, a wet room that he could manage on his own, the patio door wouldn't lock, a gentle ramp]
  ta28b45: [signal is awful, No phone signal anywhere on site, The connection was so unreliable that I lost a day's
      work and we went]
  t700135: [The indoor pool saved a very wet weekend, Pack wellies for the walk from the car, 'The swimming pool
      is excellent and free for guests, which makes the whole stay very good value if you have children']
  t7ed54d: ['Hair in the plugholes, sand all over the floor and no soap in any dispenser', The play area is one
      rusty swing and a slide with tape across it, The shower block needs a deep clean and then somebody to keep
      it that way]
  tc5eb79: [The wardens are cheerful and always about without being bossy, the lifeguard was brilliant with our
      nervous five-year-old, I can't fault the wardens]
  t3478cc: ['I can''t say the same for the bathroom, which had black mould all round the window', Left a blue fleece
      on the hook behind the door on the 26th, mouldy curtains]
  teed16f: [After a six hour drive we stood in the office for forty minutes while, the warden not only waited up
      but helped change the wheel the next morning, I had to drive to a lay-by on the main road to tell my mother
      we had arrived]
  t4f1d9d: [Everyone on reception was lovely, Such a kind bunch, warm and charming with everything we needed]
  t16f840: [The scenery is magnificent, 'they didn''t build the scenery, did they', 'The adventure playground is
      fantastic, with rope bridges and a zip wire built into the trees']
  t0d778f: [Parking is a nightmare, muddy parking]
  ta52008: [Breakfast was cold and the coffee tasted burnt, 'The café managed to get a jacket potato wrong, hard
      in the middle and somehow also burnt']
  tf56e81: [beans with a skin on, rubbery eggs]

# Related terms, and how closely.
edges:
- [staff, receptionist, 0.37]
- [staff, joli chalet, 0.04]
- [staff, waitress, 0.32]
- [staff, lad, 0.04]
- [staff, serving, 0.29]
- [prices, lodge, 0.04]
- [prices, off season, 0.05]
- [prices, sea view, -0.02]
- [showers, toilets, 0.31]
- [showers, bathroom, 0.51]
- [food, vegetarian option, 0.22]
- [food, menu, 0.05]
- [food, crab sandwiches, 0.22]
- [food, lunch, 0.34]
- [food, toast, 0.13]
- [food, eggs, 0.35]
- [food, beans, 0.33]
- [wifi, internet, 0.43]
- [wifi, connection, 0.32]
- [cabin, stove, -0.0]
- [cabin, kitchen, 0.01]
- [location, bluebells, -0.08]
- [location, website, 0.31]
- [location, cliff path, -0.03]
- [location, setting, 0.08]
- [location, beach, 0.32]
- [bed, mattress, 0.52]
- [bed, duvet, 0.13]
- [view, scenery, 0.23]
- [view, terrace, 0.07]
- [view, outlook, 0.17]
- [view, lake views, 0.41]
- [view, sunsets, 0.01]
- [spaces, flat pitch, -0.05]
- [spaces, pegs, 0.01]
- [spaces, height, -0.03]
- [check-in, booking online, 0.18]
- [check-in, code, 0.16]
- [geese, woods, 0.05]
- [ramp, doors, 0.09]
- [ramp, wet, -0.06]
- [ramp, room, -0.11]
- [phone signal, signal, 0.75]
- [value, indoor pool, -0.02]
- [value, swimming pool, -0.03]
- [shower block, play area, -0.08]
- [wardens, lifeguard, 0.38]
- [breakfast, coffee, 0.24]
- [breakfast, café, 0.12]
- [breakfast, jacket, 0.04]
- [shop, house, 0.06]
- [cabin, bed, 0.14]
- [showers, bed, 0.13]
- [cabin, spaces, 0.11]
- [food, pizzas, 0.36]
- [wifi, phone signal, 0.36]
- [prices, value, 0.45]
- [showers, shower block, 0.61]
- [geese, wardens, 0.23]
- [staff, wardens, 0.16]
- [shower block, curtains, 0.33]
- [showers, curtains, 0.25]
- [phone signal, reception, 0.52]
- [wifi, reception, 0.15]
- [ramp, adventure playground, 0.37]
- [wardens, adventure playground, 0.15]
- [ramp, parking, 0.18]
- [adventure playground, parking, 0.14]
- [food, breakfast, 0.37]
- [bed, breakfast, 0.19]
- [prices, shop, 0.22]
- [location, shop, 0.19]

# Why each term is here.
origins:
  staff: {source: text, seed: staff, score: 1.0, marks: true, grade: 0.58, theme: t1d4115}
  receptionist: {source: text, seed: staff, score: 0.37, marks: true, grade: 0.33, theme: t1d4115}
  joli chalet: {source: text, seed: staff, score: 0.04, marks: true, grade: 0.33, theme: t1d4115}
  waitress: {source: text, seed: staff, score: 0.32, marks: true, grade: 0.33, theme: t1d4115}
  lad: {source: text, seed: staff, score: 0.04, marks: true, grade: 0.17, theme: t1d4115}
  serving: {source: text, seed: staff, score: 0.29, marks: true, grade: 0.33, theme: t1d4115}
  prices: {source: text, seed: prices, score: 1.0, marks: true, grade: 0.58, theme: t8460da}
  lodge: {source: text, seed: prices, score: 0.04, marks: true, grade: 0.25, theme: t8460da}
  off season: {source: text, seed: prices, score: 0.05, marks: true, grade: 0.33, theme: t8460da}
  sea view: {source: text, seed: prices, score: -0.02, marks: true, grade: 0.17, theme: t8460da}
  showers: {source: text, seed: showers, score: 1.0, marks: true, grade: 0.67, theme: t40e8a8}
  toilets: {source: text, seed: showers, score: 0.31, marks: true, grade: 0.5, theme: t40e8a8}
  bathroom: {source: text, seed: showers, score: 0.51, marks: true, grade: 0.25, theme: t40e8a8}
  food: {source: text, seed: food, score: 1.0, marks: true, grade: 0.5, theme: te3c947}
  vegetarian option: {source: text, seed: food, score: 0.22, marks: true, grade: 0.33, theme: te3c947}
  menu: {source: text, seed: food, score: 0.05, marks: true, grade: 0.33, theme: te3c947}
  crab sandwiches: {source: text, seed: food, score: 0.22, marks: true, grade: 0.33, theme: te3c947}
  lunch: {source: text, seed: food, score: 0.34, marks: true, grade: 0.12, theme: te3c947}
  toast: {source: text, seed: food, score: 0.13, marks: true, grade: 0.33, theme: te3c947}
  eggs: {source: text, seed: food, score: 0.35, marks: true, grade: 0.2, theme: te3c947}
  beans: {source: text, seed: food, score: 0.33, marks: true, grade: 0.33, theme: te3c947}
  wifi: {source: text, seed: wifi, score: 1.0, marks: true, grade: 0.71, theme: taec70d}
  internet: {source: text, seed: wifi, score: 0.43, marks: true, grade: 0.25, theme: taec70d}
  connection: {source: text, seed: wifi, score: 0.32, marks: true, grade: 0.33, theme: taec70d}
  cabin: {source: text, seed: cabin, score: 1.0, marks: true, grade: 0.77, theme: t3747f9}
  stove: {source: text, seed: cabin, score: -0.0, marks: true, grade: 0.17, theme: t3747f9}
  kitchen: {source: text, seed: cabin, score: 0.01, marks: true, grade: 0.33, theme: t3747f9}
  location: {source: text, seed: location, score: 1.0, marks: true, grade: 0.6, theme: ta6c18f}
  bluebells: {source: text, seed: location, score: -0.08, marks: true, grade: 0.17, theme: ta6c18f}
  website: {source: text, seed: location, score: 0.31, marks: true, grade: 0.33, theme: ta6c18f}
  cliff path: {source: text, seed: location, score: -0.03, marks: true, grade: 0.17, theme: ta6c18f}
  setting: {source: text, seed: location, score: 0.08, marks: true, grade: 0.33, theme: ta6c18f}
  beach: {source: text, seed: location, score: 0.32, marks: true, grade: 0.25, theme: ta6c18f}
  bed: {source: text, seed: bed, score: 1.0, marks: true, grade: 0.6, theme: t049ce0}
  mattress: {source: text, seed: bed, score: 0.52, marks: true, grade: 0.5, theme: t049ce0}
  duvet: {source: text, seed: bed, score: 0.13, marks: true, grade: 0.33, theme: t049ce0}
  view: {source: text, seed: view, score: 1.0, marks: true, grade: 0.42, theme: tc465d4}
  scenery: {source: text, seed: view, score: 0.23, marks: true, grade: 0.38, theme: tc465d4}
  terrace: {source: text, seed: view, score: 0.07, marks: true, grade: 0.33, theme: tc465d4}
  outlook: {source: text, seed: view, score: 0.17, marks: true, grade: 0.33, theme: tc465d4}
  lake views: {source: text, seed: view, score: 0.41, marks: true, grade: 0.33, theme: tc465d4}
  sunsets: {source: text, seed: view, score: 0.01, marks: true, grade: 0.33, theme: tc465d4}
  spaces: {source: text, seed: spaces, score: 1.0, marks: true, grade: 0.33, theme: tccfbc9}
  flat pitch: {source: text, seed: spaces, score: -0.05, marks: true, grade: 0.33, theme: tccfbc9}
  pegs: {source: text, seed: spaces, score: 0.01, marks: true, grade: 0.12, theme: tccfbc9}
  height: {source: text, seed: spaces, score: -0.03, marks: true, grade: 0.17, theme: tccfbc9}
  check-in: {source: text, seed: check-in, score: 1.0, marks: true, grade: 0.5, theme: tbd21ac}
  booking online: {source: text, seed: check-in, score: 0.18, marks: true, grade: 0.33, theme: tbd21ac}
  code: {source: text, seed: check-in, score: 0.16, marks: true, grade: 0.33, theme: tbd21ac}
  geese: {source: text, seed: geese, score: 1.0, marks: true, grade: 0.17, theme: tbad30c}
  woods: {source: text, seed: geese, score: 0.05, marks: true, grade: 0.17, theme: tbad30c}
  pizzas: {source: text, seed: pizzas, score: 1.0, marks: true, grade: 0.17, theme: tc0f4a1}
  ramp: {source: text, seed: ramp, score: 1.0, marks: true, grade: 0.33, theme: t5dd26f}
  doors: {source: text, seed: ramp, score: 0.09, marks: true, grade: 0.2, theme: t5dd26f}
  wet: {source: text, seed: ramp, score: -0.06, marks: true, grade: 0.12, theme: t5dd26f}
  room: {source: text, seed: ramp, score: -0.11, marks: true, grade: 0.12, theme: t5dd26f}
  phone signal: {source: text, seed: phone signal, score: 1.0, marks: true, grade: 0.33, theme: ta28b45}
  signal: {source: text, seed: phone signal, score: 0.75, marks: true, grade: 0.33, theme: ta28b45}
  value: {source: text, seed: value, score: 1.0, marks: true, grade: 0.5, theme: t700135}
  indoor pool: {source: text, seed: value, score: -0.02, marks: true, grade: 0.33, theme: t700135}
  swimming pool: {source: text, seed: value, score: -0.03, marks: true, grade: 0.33, theme: t700135}
  shower block: {source: text, seed: shower block, score: 1.0, marks: true, grade: 0.5, theme: t7ed54d}
  play area: {source: text, seed: shower block, score: -0.08, marks: true, grade: 0.33, theme: t7ed54d}
  wardens: {source: text, seed: wardens, score: 1.0, marks: true, grade: 0.6, theme: tc5eb79}
  lifeguard: {source: text, seed: wardens, score: 0.38, marks: true, grade: 0.33, theme: tc5eb79}
  curtains: {source: text, seed: curtains, score: 1.0, marks: true, grade: 0.33, theme: t3478cc}
  reception: {source: text, seed: reception, score: 1.0, marks: true, grade: 0.1, theme: t4f1d9d}
  adventure playground: {source: text, seed: adventure playground, score: 1.0, marks: true, grade: 0.33, theme: t16f840}
  parking: {source: text, seed: parking, score: 1.0, marks: true, grade: 0.5, theme: t0d778f}
  breakfast: {source: text, seed: breakfast, score: 1.0, marks: true, grade: 0.3, theme: ta52008}
  coffee: {source: text, seed: breakfast, score: 0.24, marks: true, grade: 0.17, theme: ta52008}
  café: {source: text, seed: breakfast, score: 0.12, marks: true, grade: 0.2, theme: ta52008}
  jacket: {source: text, seed: breakfast, score: 0.04, marks: true, grade: 0.17, theme: ta52008}
  shop: {source: text, seed: shop, score: 1.0, marks: true, grade: 0.5, theme: overall}
  house: {source: text, seed: shop, score: 0.06, marks: true, grade: 0.33, theme: overall}
  pitch: {source: text, seed: pitch, score: 1.0, marks: true, grade: 0.5}
  sausages: {source: text, seed: sausages, score: 1.0, marks: true, grade: 0.17}
  mobile signal: {source: text, seed: mobile signal, score: 1.0, marks: true, grade: 0.33}
  site: {source: text, seed: site, score: 1.0, marks: true, grade: 0.25}
