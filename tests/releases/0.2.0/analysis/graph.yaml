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
  id: t8e976e
  hidden: false
  terms: [staff, lifeguard, receptionist, waitress, lad, serving]
  points:
  - {name: Wonderful staff, kind: praise, id: p64d973}
  - {name: I can't fault the wardens, kind: praise, id: p684cbe}
- name: food
  id: tf7fc92
  hidden: false
  terms: [shop, food, vegetarian option, menu, crab sandwiches, lunch, coffee, joli chalet, toast, eggs, beans, café, pizzas]
  points:
  - {name: Rubbish food, kind: complaint, id: pd19ba9}
  - {name: Breakfast was cold, kind: complaint, id: pfa6312}
  - {name: The coffee tasted burnt, kind: complaint, id: p51fbe1}
- name: price
  id: tefcad4
  hidden: false
  terms: [prices, off season]
  points:
  - {name: Overpriced for the off season, kind: complaint, id: pac700a}
  - {name: At these prices that's just not acceptable, kind: complaint, id: p4b8a82}
  - {name: Good value at this time of year, kind: praise, id: p760eca}
  - {name: The prices are fair, kind: praise, id: pf32072}
- name: cleanliness
  id: t00433b
  hidden: false
  terms: [toilets, bathroom, curtains, site, team]
  points:
  - {name: I wouldn't call the toilets clean, kind: complaint, id: p47a99f}
  - {name: Mouldy curtains, kind: complaint, id: p5c16e7}
- name: wifi
  id: tb483e9
  hidden: false
  terms: [wifi, internet, connection]
  points:
  - {name: Wifi does not work, kind: complaint, id: pc4a009}
- name: atmosphere
  id: t4263a1
  hidden: false
  terms: [spaces, terrace, outlook, sunsets, scenery, beach]
- name: showers
  id: t0ca5f3
  hidden: false
  terms: [showers, shower block]
  points:
  - {name: Lukewarm showers, kind: complaint, id: p06e20d}
  - {name: The shower block was heated and very clean, kind: praise, id: pc8ad9b}
- name: comfort
  id: tc9eb2e
  hidden: false
  terms: [bed, mattress, duvet]
  points:
  - {name: The bed was wide and comfortable, kind: praise, id: pa029d2}
- name: cabin
  id: t41c069
  hidden: false
  terms: [cabin, kitchen, knife, smart]
  points:
  - {name: The accessible cabin was beautifully designed, kind: praise, id: p6ab091}
  - {name: Our cabin smelled of damp, kind: complaint, id: pad4393}
- name: pitches
  id: t12f505
  hidden: false
  terms: [pitch, flat pitch, height]
  points:
  - {name: A sensible height, kind: praise, id: pd3edd4}
  - {name: Nice flat pitch, kind: praise, id: p47214d}
- name: views
  id: tf81646
  hidden: false
  terms: [view, lake views, sea view]
  points:
  - {name: What a view, kind: praise, id: p34fd11}
- name: parking
  id: t04a881
  hidden: false
  terms: [parking]
  points:
  - {name: Parking is a nightmare, kind: complaint, id: p0d778f}
- name: location
  id: t5e1f9d
  hidden: false
  terms: [location, setting]
  points:
  - {name: The location is superb, kind: praise, id: pf3f0a6}
- name: check-in
  id: t3af623
  hidden: false
  terms: [check-in, code]
  points:
  - {name: Check-in was quick and easy, kind: praise, id: p813277}
- name: facilities
  id: t541898
  hidden: false
  terms: [facilities, adventure playground, room]
- name: doors
  id: t4ec80c
  hidden: false
  terms: [patio door, doors]
- name: breakfast
  id: tf092cc
  hidden: false
  terms: [breakfast]
- name: connectivity
  id: ta28b45
  hidden: false
  terms: [phone signal, signal]
  points:
  - {name: No phone signal anywhere on site, kind: complaint, id: p3d1d25}
- name: pool
  id: t1aeb21
  hidden: false
  terms: [value, indoor pool, swimming pool]
  points:
  - {name: The indoor pool saved a very wet weekend, kind: praise, id: p1aeb21}
- name: effectiveness
  id: t597454
  hidden: false
  terms: [geese]
  points:
  - {name: The wind does not let up, kind: complaint, id: p597454}
- name: noise
  id: t6efbd6
  hidden: false
  terms: [woods, bluebells]
- name: speed
  id: t3bd7f7
  hidden: false
  terms: []
  points:
  - {name: The heating was already on when we let ourselves in, kind: praise, id: pf45df0}
- name: wardens
  id: t8b96b7
  hidden: false
  terms: [wardens]
- name: booking
  id: tc5a389
  hidden: false
  terms: [booking online, booking]
- name: drive
  id: t48f5b8
  hidden: false
  terms: []
- name: pegs
  id: tfa9120
  hidden: false
  terms: [pegs]
  points:
  - {name: Bent six pegs, kind: complaint, id: p2651d5}
- name: lodge
  id: t4c88ab
  hidden: false
  terms: [lodge]
- name: overall
  id: overall
  hidden: false
  terms: [house]

# Hints to the tagger that are in no theme.
other_terms: [website, reception, sausages, cliff path, ramp, mobile signal, restaurant, play area]

# Sentences that are not the reviewer's, and are ignored.
boilerplate: []

# Names of the thing reviewed, which tell no two statements apart.
subjects: []

# The quotes by which each id is recognised. This and what follows need no editing.
examples:
  pc4a009: [wifi does not work, the wifi was too weak to make a call on, They were less impressed by the useless
      wifi, The connection was so unreliable that I lost a day's work and we went]
  p34fd11: [What a view, Lovely lake views from nearly every pitch, We paid extra for a sea view, "dolphins in the
      bay \U0001F42C Honestly the best view I've had from any campsite"]
  pa029d2: [The bed was wide and comfortable, The bed was firm, comfy beds]
  pf3f0a6: [The location is superb, 'Perfect location for surfing, five minutes from tent to water', such a peaceful
      location]
  p64d973: [Wonderful staff, friendly staff, Great staff as always]
  p6ab091: ['Our cabin was gorgeous, all', The accessible cabin was beautifully designed, Lovely cabins]
  p0d778f: [Parking is a nightmare, muddy parking]
  pac700a: [Overpriced for the off season, Far too expensive for what is basically a field with a tap]
  p06e20d: [Lukewarm showers, 'Shame about the showers, which clearly hadn''t been cleaned since they closed for
      winter']
  pad4393: [Our cabin smelled of damp, The cabin itself is draughty and a bit tired]
  p47a99f: [I wouldn't call the toilets clean, The toilets were filthy on Friday evening and exactly as filthy on
      Sunday morning]
  p4b8a82: [At these prices that's just not acceptable, I'm not sure we can keep justifying it]
  p3d1d25: [No phone signal anywhere on site, signal is awful]
  p2651d5: [Bring long pegs, Bent six pegs]
  pd19ba9: [the food really lets this place down, rubbish food]
  p597454: [the wind does not let up, 'The geese start up at five, so it isn''t as peaceful as it looks in the photos']
  p5c16e7: [mouldy curtains, 'I can''t say the same for the bathroom, which had black mould all round the window']
  pfa6312: [Breakfast was cold, Lunch in the cafe afterwards was greasy and disappointing]
  p51fbe1: [the coffee tasted burnt, 'The café managed to get a jacket potato wrong, hard in the middle and somehow
      also burnt']
  p1aeb21: [The indoor pool saved a very wet weekend, 'The swimming pool is excellent and free for guests, which
      makes the whole stay very good value if you have children']
  pd3edd4: [a sensible height, 'Our hardstanding pitch was level and generously sized, with room for the awning
      and the car']
  p813277: [Check-in was quick and easy, Check-in took no time at all]
  p684cbe: [The wardens are cheerful and always about without being bossy, I can't fault the wardens]
  pc8ad9b: [Showers were hot and clean every time I went in, The shower block was heated and very clean]
  p760eca: [Good value at this time of year, it was worth every penny]
  pf32072: [Not a bad price for a lodge of this quality, the prices are fair]
  p47214d: [nice flat pitch, The pitches under the pines are sloping and full of roots]
  pf45df0: [that had the place warm in ten minutes, the heating was already on when we let ourselves in]
  t8e976e: [Great staff as always, a rather rude receptionist implied it was our mistake, The wardens are cheerful
      and always about without being bossy, Could not have been more helpful, Such a kind bunch, friendly staff,
    I did mention it at reception and got a shrug, The lad serving was polite and doing his best, the lifeguard
      was brilliant with our nervous five-year-old, I worked three days from here and nobody at the office noticed]
  tf7fc92: [the food really lets this place down, beans with a skin on, Really good crab sandwiches at the café,
    Lunch in the cafe afterwards was greasy and disappointing, Waited fifty minutes for two pizzas and they were
      still doughy, 'The little shop is well stocked with local eggs, cheese and dry firewood', Soggy toast, The
      vegetarian option was a bun with lettuce in it, the coffee tasted burnt, Dreadful menu for anyone who doesn't
      eat meat]
  tefcad4: [Not a bad price for a lodge of this quality, Overpriced for the off season, At these prices that's just
      not acceptable, it was worth every penny, Prices have jumped again this year though, The shop is daylight
      robbery, 6 for a loaf and a pint of milk, I'm not sure we can keep justifying it, Good value at this time
      of year, the prices are fair]
  t00433b: [I wouldn't call the toilets clean, mouldy curtains, The bathroom in our lodge was modern and immaculate,
    'It was warm, clean and almost empty', 'Hair in the plugholes, sand all over the floor and no soap in any dispenser',
    'Quiet, tidy site run by a team who obviously care about it', The toilets were filthy on Friday evening and
      exactly as filthy on Sunday morning, 'I can''t say the same for the bathroom, which had black mould all round
      the window']
  tb483e9: [the wifi was too weak to make a call on, Only the internet was very slow, They were less impressed by
      the useless wifi, 'The wifi, on the other hand, never loaded a single page', we could not send photos to the
      family, good enough for video calls from the van, Surprisingly fast wifi, wifi does not work]
  t4263a1: [The scenery is magnificent, a terrace with, warm and charming with everything we needed, Luckily the
      beach is fabulous, a wonderful outlook across to the lighthouse, The spaces are tiny, glorious sunsets]
  t0ca5f3: [Showers were hot and clean every time I went in, The shower block was heated and very clean, Lukewarm
      showers, a powerful shower, a real treat on a frosty morning, The shower block needs a deep clean and then
      somebody to keep it that way, 'Shame about the showers, which clearly hadn''t been cleaned since they closed
      for winter']
  tc9eb2e: [The bed was wide and comfortable, Slept better than I have in months, The bed was firm, the duvet was
      thick, comfy beds, Watched a storm roll in from the sofa with a pot of tea, 'I can fault the mattress, which
      sagged so much that we both woke up in the middle of it']
  t41c069: ['Our cabin was gorgeous, all', The accessible cabin was beautifully designed, The cabin itself is draughty
      and a bit tired, I looked at the smart cabins across the track with real envy, Our cabin smelled of damp,
    Lovely cabins, 'Spotless cabin with a properly equipped kitchen, including a sharp knife, which I have never
      before found in a holiday let']
  t12f505: [nice flat pitch, The pitches under the pines are sloping and full of roots, a sensible height, the pitches
      are very exposed, 'Our hardstanding pitch was level and generously sized, with room for the awning and the
      car']
  tf81646: [What a view, Lovely lake views from nearly every pitch, We paid extra for a sea view, 'Stunning views
      over the bay, even in March drizzle', "dolphins in the bay \U0001F42C Honestly the best view I've had from
      any campsite"]
  t04a881: [Parking is a nightmare, Pack wellies for the walk from the car, we ended up leaving the car on a verge
      half a mile away, muddy parking]
  t5e1f9d: [The location is superb, 'Beautiful setting among old oaks, with walks in every direction', 'Perfect
      location for surfing, five minutes from tent to water', such a peaceful location]
  t3af623: [Check-in was quick and easy, a code arrived by text the day before, Check-in took no time at all]
  t541898: [a wet room that he could manage on his own, Half the facilities were still shut and we paid nearly what
      we did last July, 'The adventure playground is fantastic, with rope bridges and a zip wire built into the
      trees']
  t4ec80c: [the patio door wouldn't lock, a blue fleece on the hook behind the door on the 26th, wide doors]
  tf092cc: [Breakfast was cold, deer outside the window at breakfast time, Skip the breakfast]
  ta28b45: [signal is awful, No phone signal anywhere on site, The connection was so unreliable that I lost a day's
      work and we went]
  t1aeb21: [The indoor pool saved a very wet weekend, 'The swimming pool is excellent and free for guests, which
      makes the whole stay very good value if you have children']
  t597454: [the wind does not let up, 'The geese start up at five, so it isn''t as peaceful as it looks in the photos']
  t6efbd6: [the woods were completely silent after dark, Bluebells everywhere]
  t3bd7f7: [the heating was already on when we let ourselves in, that had the place warm in ten minutes]
  t8b96b7: [I can't fault the wardens, the warden not only waited up but helped change the wheel the next morning]
  tc5a389: [Booking online took two minutes, They lost our booking]
  t48f5b8: [After a six hour drive we stood in the office for forty minutes while, I had to drive to a lay-by on
      the main road to tell my mother we had arrived]
  tfa9120: [Bent six pegs, Bring long pegs]
  t4c88ab: [the listing promised internet in every lodge, Cosy lodge]

# Related terms, and how closely.
edges:
- [staff, lifeguard, 0.05]
- [staff, receptionist, 0.36]
- [staff, waitress, 0.32]
- [staff, lad, 0.03]
- [staff, serving, 0.28]
- [shop, food, 0.02]
- [shop, vegetarian option, -0.04]
- [shop, menu, 0.09]
- [shop, crab sandwiches, -0.12]
- [shop, lunch, 0.02]
- [shop, coffee, -0.01]
- [shop, joli chalet, 0.03]
- [shop, toast, -0.12]
- [shop, eggs, -0.13]
- [shop, beans, -0.08]
- [shop, café, 0.16]
- [shop, pizzas, -0.05]
- [prices, off season, 0.06]
- [toilets, bathroom, 0.61]
- [toilets, curtains, 0.14]
- [toilets, site, -0.06]
- [toilets, team, -0.06]
- [wifi, internet, 0.43]
- [wifi, connection, 0.32]
- [spaces, terrace, -0.06]
- [spaces, outlook, -0.0]
- [spaces, sunsets, -0.01]
- [spaces, scenery, 0.01]
- [spaces, beach, -0.11]
- [showers, shower block, 0.62]
- [bed, mattress, 0.53]
- [bed, duvet, 0.14]
- [cabin, kitchen, 0.0]
- [cabin, knife, -0.04]
- [cabin, smart, -0.12]
- [pitch, flat pitch, 0.77]
- [pitch, height, 0.08]
- [view, lake views, 0.41]
- [view, sea view, 0.51]
- [location, setting, 0.07]
- [check-in, code, 0.15]
- [facilities, adventure playground, 0.0]
- [facilities, room, 0.2]
- [patio door, doors, 0.57]
- [phone signal, signal, 0.75]
- [value, indoor pool, -0.02]
- [value, swimming pool, -0.02]
- [woods, bluebells, -0.02]
- [booking online, booking, 0.8]
- [shop, prices, 0.21]
- [toilets, spaces, 0.15]
- [toilets, showers, 0.31]
- [showers, bed, 0.14]
- [bed, cabin, 0.15]
- [spaces, cabin, 0.11]
- [showers, parking, 0.13]
- [toilets, parking, 0.12]
- [shop, location, 0.19]
- [parking, location, 0.1]
- [shop, check-in, 0.14]
- [toilets, facilities, 0.26]
- [staff, facilities, 0.25]
- [parking, patio door, 0.14]
- [check-in, patio door, 0.11]
- [bed, breakfast, 0.2]
- [wifi, phone signal, 0.36]
- [prices, value, 0.45]
- [cabin, woods, 0.21]
- [location, woods, 0.14]
- [geese, wardens, 0.23]
- [staff, wardens, 0.16]
- [prices, booking online, 0.17]
- [check-in, booking online, 0.17]
- [geese, pegs, 0.27]
- [wardens, pegs, 0.15]
- [woods, lodge, 0.24]
- [booking online, lodge, 0.18]
- [bed, house, 0.18]
- [spaces, house, 0.13]

# Why each term is here.
origins:
  staff: {source: text, seed: staff, score: 1.0, marks: true, grade: 0.67, theme: t8e976e}
  lifeguard: {source: text, seed: staff, score: 0.05, marks: true, grade: 0.33, theme: t8e976e}
  receptionist: {source: text, seed: staff, score: 0.36, marks: true, grade: 0.33, theme: t8e976e}
  waitress: {source: text, seed: staff, score: 0.32, marks: true, grade: 0.33, theme: t8e976e}
  lad: {source: text, seed: staff, score: 0.03, marks: true, grade: 0.33, theme: t8e976e}
  serving: {source: text, seed: staff, score: 0.28, marks: true, grade: 0.33, theme: t8e976e}
  shop: {source: text, seed: shop, score: 1.0, marks: true, grade: 0.5, theme: tf7fc92}
  food: {source: text, seed: shop, score: 0.02, marks: true, grade: 0.5, theme: tf7fc92}
  vegetarian option: {source: text, seed: shop, score: -0.04, marks: true, grade: 0.33, theme: tf7fc92}
  menu: {source: text, seed: shop, score: 0.09, marks: true, grade: 0.33, theme: tf7fc92}
  crab sandwiches: {source: text, seed: shop, score: -0.12, marks: true, grade: 0.33, theme: tf7fc92}
  lunch: {source: text, seed: shop, score: 0.02, marks: true, grade: 0.25, theme: tf7fc92}
  coffee: {source: text, seed: shop, score: -0.01, marks: true, grade: 0.33, theme: tf7fc92}
  joli chalet: {source: text, seed: shop, score: 0.03, marks: true, grade: 0.33, theme: tf7fc92}
  toast: {source: text, seed: shop, score: -0.12, marks: true, grade: 0.33, theme: tf7fc92}
  eggs: {source: text, seed: shop, score: -0.13, marks: true, grade: 0.2, theme: tf7fc92}
  beans: {source: text, seed: shop, score: -0.08, marks: true, grade: 0.33, theme: tf7fc92}
  café: {source: text, seed: shop, score: 0.16, marks: true, grade: 0.2, theme: tf7fc92}
  pizzas: {source: text, seed: shop, score: -0.05, marks: true, grade: 0.17, theme: tf7fc92}
  prices: {source: text, seed: prices, score: 1.0, marks: true, grade: 0.58, theme: tefcad4}
  off season: {source: text, seed: prices, score: 0.06, marks: true, grade: 0.33, theme: tefcad4}
  toilets: {source: text, seed: toilets, score: 1.0, marks: true, grade: 0.5, theme: t00433b}
  bathroom: {source: text, seed: toilets, score: 0.61, marks: true, grade: 0.25, theme: t00433b}
  curtains: {source: text, seed: toilets, score: 0.14, marks: true, grade: 0.33, theme: t00433b}
  site: {source: text, seed: toilets, score: -0.06, marks: true, grade: 0.25, theme: t00433b}
  team: {source: text, seed: toilets, score: -0.06, marks: true, grade: 0.17, theme: t00433b}
  wifi: {source: text, seed: wifi, score: 1.0, marks: true, grade: 0.71, theme: tb483e9}
  internet: {source: text, seed: wifi, score: 0.43, marks: true, grade: 0.25, theme: tb483e9}
  connection: {source: text, seed: wifi, score: 0.32, marks: true, grade: 0.33, theme: tb483e9}
  spaces: {source: text, seed: spaces, score: 1.0, marks: true, grade: 0.33, theme: t4263a1}
  terrace: {source: text, seed: spaces, score: -0.06, marks: true, grade: 0.33, theme: t4263a1}
  outlook: {source: text, seed: spaces, score: -0.0, marks: true, grade: 0.33, theme: t4263a1}
  sunsets: {source: text, seed: spaces, score: -0.01, marks: true, grade: 0.33, theme: t4263a1}
  scenery: {source: text, seed: spaces, score: 0.01, marks: true, grade: 0.33, theme: t4263a1}
  beach: {source: text, seed: spaces, score: -0.11, marks: true, grade: 0.25, theme: t4263a1}
  showers: {source: text, seed: showers, score: 1.0, marks: true, grade: 0.67, theme: t0ca5f3}
  shower block: {source: text, seed: showers, score: 0.62, marks: true, grade: 0.5, theme: t0ca5f3}
  bed: {source: text, seed: bed, score: 1.0, marks: true, grade: 0.6, theme: tc9eb2e}
  mattress: {source: text, seed: bed, score: 0.53, marks: true, grade: 0.5, theme: tc9eb2e}
  duvet: {source: text, seed: bed, score: 0.14, marks: true, grade: 0.33, theme: tc9eb2e}
  cabin: {source: text, seed: cabin, score: 1.0, marks: true, grade: 0.77, theme: t41c069}
  kitchen: {source: text, seed: cabin, score: 0.0, marks: true, grade: 0.33, theme: t41c069}
  knife: {source: text, seed: cabin, score: -0.04, marks: true, grade: 0.17, theme: t41c069}
  smart: {source: text, seed: cabin, score: -0.12, marks: true, grade: 0.17, theme: t41c069}
  pitch: {source: text, seed: pitch, score: 1.0, marks: true, grade: 0.5, theme: t12f505}
  flat pitch: {source: text, seed: pitch, score: 0.77, marks: true, grade: 0.33, theme: t12f505}
  height: {source: text, seed: pitch, score: 0.08, marks: true, grade: 0.33, theme: t12f505}
  view: {source: text, seed: view, score: 1.0, marks: true, grade: 0.5, theme: tf81646}
  lake views: {source: text, seed: view, score: 0.41, marks: true, grade: 0.33, theme: tf81646}
  sea view: {source: text, seed: view, score: 0.51, marks: true, grade: 0.17, theme: tf81646}
  parking: {source: text, seed: parking, score: 1.0, marks: true, grade: 0.5, theme: t04a881}
  location: {source: text, seed: location, score: 1.0, marks: true, grade: 0.6, theme: t5e1f9d}
  setting: {source: text, seed: location, score: 0.07, marks: true, grade: 0.33, theme: t5e1f9d}
  check-in: {source: text, seed: check-in, score: 1.0, marks: true, grade: 0.5, theme: t3af623}
  code: {source: text, seed: check-in, score: 0.15, marks: true, grade: 0.33, theme: t3af623}
  facilities: {source: text, seed: facilities, score: 1.0, marks: true, grade: 0.17, theme: t541898}
  adventure playground: {source: text, seed: facilities, score: 0.0, marks: true, grade: 0.33, theme: t541898}
  room: {source: text, seed: facilities, score: 0.2, marks: true, grade: 0.12, theme: t541898}
  patio door: {source: text, seed: patio door, score: 1.0, marks: true, grade: 0.17, theme: t4ec80c}
  doors: {source: text, seed: patio door, score: 0.57, marks: true, grade: 0.25, theme: t4ec80c}
  breakfast: {source: text, seed: breakfast, score: 1.0, marks: true, grade: 0.3, theme: tf092cc}
  phone signal: {source: text, seed: phone signal, score: 1.0, marks: true, grade: 0.33, theme: ta28b45}
  signal: {source: text, seed: phone signal, score: 0.75, marks: true, grade: 0.33, theme: ta28b45}
  value: {source: text, seed: value, score: 1.0, marks: true, grade: 0.5, theme: t1aeb21}
  indoor pool: {source: text, seed: value, score: -0.02, marks: true, grade: 0.33, theme: t1aeb21}
  swimming pool: {source: text, seed: value, score: -0.02, marks: true, grade: 0.33, theme: t1aeb21}
  geese: {source: text, seed: geese, score: 1.0, marks: true, grade: 0.17, theme: t597454}
  woods: {source: text, seed: woods, score: 1.0, marks: true, grade: 0.17, theme: t6efbd6}
  bluebells: {source: text, seed: woods, score: -0.02, marks: true, grade: 0.17, theme: t6efbd6}
  wardens: {source: text, seed: wardens, score: 1.0, marks: true, grade: 0.6, theme: t8b96b7}
  booking online: {source: text, seed: booking online, score: 1.0, marks: true, grade: 0.33, theme: tc5a389}
  booking: {source: text, seed: booking online, score: 0.8, marks: true, grade: 0.33, theme: tc5a389}
  pegs: {source: text, seed: pegs, score: 1.0, marks: true, grade: 0.25, theme: tfa9120}
  lodge: {source: text, seed: lodge, score: 1.0, marks: true, grade: 0.25, theme: t4c88ab}
  house: {source: text, seed: house, score: 1.0, marks: true, grade: 0.17, theme: overall}
  website: {source: text, seed: website, score: 1.0, marks: true, grade: 0.33}
  reception: {source: text, seed: reception, score: 1.0, marks: true, grade: 0.1}
  sausages: {source: text, seed: sausages, score: 1.0, marks: true, grade: 0.17}
  cliff path: {source: text, seed: cliff path, score: 1.0, marks: true, grade: 0.33}
  ramp: {source: text, seed: ramp, score: 1.0, marks: true, grade: 0.33}
  mobile signal: {source: text, seed: mobile signal, score: 1.0, marks: true, grade: 0.33}
  restaurant: {source: text, seed: restaurant, score: 1.0, marks: true, grade: 0.17}
  play area: {source: text, seed: play area, score: 1.0, marks: true, grade: 0.33}
