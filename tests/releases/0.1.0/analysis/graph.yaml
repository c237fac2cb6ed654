# The domain graph. Edit the themes, then run `kgabsa report` on this folder.
#
#   rename   change a theme's name
#   merge    give two themes the same name
#   split    add a theme, and move some terms to it
#   hide     set `hidden: true`
#
# A term also stands for its plural, and for longer aspects that hold it ("window seat" for "seat").
# Terms are hints to the tagger too, so adding or removing one has its full effect at the next `kgabsa analyze`.

format_version: 1

themes:
- name: cabin
  hidden: false
  terms: [cabin, accessible cabin]
- name: prices
  hidden: false
  terms: [prices, value]
- name: wifi
  hidden: false
  terms: [wifi, connection, internet]
- name: bed
  hidden: false
  terms: [bed, duvet, mattress]
- name: showers
  hidden: false
  terms: [showers, shower block]
- name: staff
  hidden: false
  terms: [staff]
- name: location
  hidden: false
  terms: [location, beach]
- name: view
  hidden: false
  terms: [view, lake views]
- name: wardens
  hidden: false
  terms: [wardens]
- name: cafe
  hidden: false
  terms: [cafe, coffee]
- name: food
  hidden: false
  terms: [food, meals]
- name: reception
  hidden: false
  terms: [reception, signal, mobile signal]
- name: shop
  hidden: false
  terms: [shop]
- name: lodge
  hidden: false
  terms: [lodge]
- name: indoor pool
  hidden: false
  terms: [indoor pool, swimming pool]
- name: hardstanding pitch
  hidden: false
  terms: [hardstanding pitch, flat pitch]
- name: bathroom
  hidden: false
  terms: [bathroom, toilets]
- name: website
  hidden: false
  terms: [website, site]
- name: receptionist
  hidden: false
  terms: [receptionist, waitress]
- name: adventure playground
  hidden: false
  terms: [adventure playground, play area]
- name: booking
  hidden: false
  terms: [booking, booking online]
- name: lifeguard
  hidden: false
  terms: [lifeguard]
- name: menu
  hidden: false
  terms: [menu]
- name: crab sandwiches
  hidden: false
  terms: [crab sandwiches]
- name: ramp
  hidden: false
  terms: [ramp]
- name: height
  hidden: false
  terms: [height]
- name: setting
  hidden: false
  terms: [setting]
- name: scenery
  hidden: false
  terms: [scenery]
- name: code
  hidden: false
  terms: [code]
- name: lad
  hidden: false
  terms: [lad]

# Hints to the tagger that are in no theme.
other_terms: [parking, lunch, eggs, breakfast, pitches, spaces, vegetarian option, facilities, woods, sunsets, bunch,
  little, cheese, kitchen, door, joli chalet, sausages, zip wire, toast, beans, skin, jacket, path, quality, designed,
  veranda, nuthatches, check-in, house, pizzas, serving, restaurant]

# Sentences that are not the reviewer's, and are ignored.
boilerplate: []

# Related terms, and how closely.
edges:
- [cabin, accessible cabin, 0.48]
- [prices, value, 0.37]
- [wifi, connection, 0.27]
- [wifi, internet, 0.33]
- [bed, duvet, 0.25]
- [bed, mattress, 0.41]
- [showers, shower block, 0.46]
- [location, beach, 0.27]
- [view, lake views, 0.28]
- [cafe, coffee, 0.37]
- [food, meals, 0.37]
- [reception, signal, 0.33]
- [reception, mobile signal, 0.27]
- [indoor pool, swimming pool, 0.42]
- [hardstanding pitch, flat pitch, 0.44]
- [bathroom, toilets, 0.42]
- [website, site, 0.48]
- [receptionist, waitress, 0.45]
- [adventure playground, play area, 0.26]
- [booking, booking online, 0.49]
- [staff, wardens, 0.1]
- [prices, shop, 0.14]
- [bed, lodge, 0.13]
- [prices, lodge, 0.13]
- [showers, indoor pool, 0.12]
- [reception, hardstanding pitch, 0.11]
- [showers, bathroom, 0.29]
- [bed, bathroom, 0.24]
- [prices, website, 0.18]
- [location, website, 0.17]
- [staff, receptionist, 0.22]
- [reception, receptionist, 0.19]
- [receptionist, booking, 0.22]
- [hardstanding pitch, booking, 0.11]
- [wardens, lifeguard, 0.22]
- [adventure playground, lifeguard, 0.16]
- [food, crab sandwiches, 0.13]
- [adventure playground, ramp, 0.24]
- [ramp, height, 0.13]
- [view, scenery, 0.2]
- [location, scenery, 0.19]
- [setting, code, 0.15]

# Why each term is here. This and the edges need no editing.
origins:
  cabin: {source: text, seed: cabin, score: 1.0, marks: true, grade: 0.55}
  accessible cabin: {source: text, seed: cabin, score: 0.48, marks: true, grade: 0.33}
  prices: {source: text, seed: prices, score: 1.0, marks: true, grade: 0.5}
  value: {source: text, seed: prices, score: 0.37, marks: true, grade: 0.38}
  wifi: {source: text, seed: wifi, score: 1.0, marks: true, grade: 0.5}
  connection: {source: text, seed: wifi, score: 0.27, marks: true, grade: 0.33}
  internet: {source: text, seed: wifi, score: 0.33, marks: true, grade: 0.12}
  bed: {source: text, seed: bed, score: 1.0, marks: true, grade: 0.5}
  duvet: {source: text, seed: bed, score: 0.25, marks: true, grade: 0.33}
  mattress: {source: text, seed: bed, score: 0.41, marks: true, grade: 0.25}
  showers: {source: text, seed: showers, score: 1.0, marks: true, grade: 0.33}
  shower block: {source: text, seed: showers, score: 0.46, marks: true, grade: 0.38}
  staff: {source: text, seed: staff, score: 1.0, marks: true, grade: 0.58}
  location: {source: text, seed: location, score: 1.0, marks: true, grade: 0.5}
  beach: {source: text, seed: location, score: 0.27, marks: true, grade: 0.25}
  view: {source: text, seed: view, score: 1.0, marks: true, grade: 0.29}
  lake views: {source: text, seed: view, score: 0.28, marks: true, grade: 0.33}
  wardens: {source: text, seed: wardens, score: 1.0, marks: true, grade: 0.6}
  cafe: {source: text, seed: cafe, score: 1.0, marks: true, grade: 0.3}
  coffee: {source: text, seed: cafe, score: 0.37, marks: true, grade: 0.33}
  food: {source: text, seed: food, score: 1.0, marks: true, grade: 0.38}
  meals: {source: text, seed: food, score: 0.37, marks: true, grade: 0.17}
  reception: {source: text, seed: reception, score: 1.0, marks: true, grade: 0.2}
  signal: {source: text, seed: reception, score: 0.33, marks: true, grade: 0.25}
  mobile signal: {source: text, seed: reception, score: 0.27, marks: true, grade: 0.17}
  shop: {source: text, seed: shop, score: 1.0, marks: true, grade: 0.38}
  lodge: {source: text, seed: lodge, score: 1.0, marks: true, grade: 0.25}
  indoor pool: {source: text, seed: indoor pool, score: 1.0, marks: true, grade: 0.33}
  swimming pool: {source: text, seed: indoor pool, score: 0.42, marks: true, grade: 0.33}
  hardstanding pitch: {source: text, seed: hardstanding pitch, score: 1.0, marks: true, grade: 0.33}
  flat pitch: {source: text, seed: hardstanding pitch, score: 0.44, marks: true, grade: 0.33}
  bathroom: {source: text, seed: bathroom, score: 1.0, marks: true, grade: 0.25}
  toilets: {source: text, seed: bathroom, score: 0.42, marks: true, grade: 0.25}
  website: {source: text, seed: website, score: 1.0, marks: true, grade: 0.33}
  site: {source: text, seed: website, score: 0.48, marks: true, grade: 0.25}
  receptionist: {source: text, seed: receptionist, score: 1.0, marks: true, grade: 0.33}
  waitress: {source: text, seed: receptionist, score: 0.45, marks: true, grade: 0.33}
  adventure playground: {source: text, seed: adventure playground, score: 1.0, marks: true, grade: 0.33}
  play area: {source: text, seed: adventure playground, score: 0.26, marks: true, grade: 0.33}
  booking: {source: text, seed: booking, score: 1.0, marks: true, grade: 0.33}
  booking online: {source: text, seed: booking, score: 0.49, marks: true, grade: 0.17}
  lifeguard: {source: text, seed: lifeguard, score: 1.0, marks: true, grade: 0.33}
  menu: {source: text, seed: menu, score: 1.0, marks: true, grade: 0.33}
  crab sandwiches: {source: text, seed: crab sandwiches, score: 1.0, marks: true, grade: 0.33}
  ramp: {source: text, seed: ramp, score: 1.0, marks: true, grade: 0.33}
  height: {source: text, seed: height, score: 1.0, marks: true, grade: 0.33}
  setting: {source: text, seed: setting, score: 1.0, marks: true, grade: 0.33}
  scenery: {source: text, seed: scenery, score: 1.0, marks: true, grade: 0.33}
  code: {source: text, seed: code, score: 1.0, marks: true, grade: 0.33}
  lad: {source: text, seed: lad, score: 1.0, marks: true, grade: 0.33}
  parking: {source: text, seed: parking, score: 1.0, marks: true, grade: 0.25}
  lunch: {source: text, seed: lunch, score: 1.0, marks: true, grade: 0.25}
  eggs: {source: text, seed: eggs, score: 1.0, marks: true, grade: 0.2}
  breakfast: {source: text, seed: breakfast, score: 1.0, marks: true, grade: 0.2}
  pitches: {source: text, seed: pitches, score: 1.0, marks: true, grade: 0.17}
  spaces: {source: text, seed: spaces, score: 1.0, marks: true, grade: 0.17}
  vegetarian option: {source: text, seed: vegetarian option, score: 1.0, marks: true, grade: 0.17}
  facilities: {source: text, seed: facilities, score: 1.0, marks: true, grade: 0.17}
  woods: {source: text, seed: woods, score: 1.0, marks: true, grade: 0.17}
  sunsets: {source: text, seed: sunsets, score: 1.0, marks: true, grade: 0.17}
  bunch: {source: text, seed: bunch, score: 1.0, marks: true, grade: 0.17}
  little: {source: text, seed: little, score: 1.0, marks: true, grade: 0.12}
  cheese: {source: text, seed: cheese, score: 1.0, marks: true, grade: 0.17}
  kitchen: {source: text, seed: kitchen, score: 1.0, marks: true, grade: 0.17}
  door: {source: text, seed: door, score: 1.0, marks: true, grade: 0.1}
  joli chalet: {source: text, seed: joli chalet, score: 1.0, marks: true, grade: 0.17}
  sausages: {source: text, seed: sausages, score: 1.0, marks: true, grade: 0.17}
  zip wire: {source: text, seed: zip wire, score: 1.0, marks: true, grade: 0.17}
  toast: {source: text, seed: toast, score: 1.0, marks: true, grade: 0.17}
  beans: {source: text, seed: beans, score: 1.0, marks: true, grade: 0.17}
  skin: {source: text, seed: skin, score: 1.0, marks: true, grade: 0.17}
  jacket: {source: text, seed: jacket, score: 1.0, marks: true, grade: 0.17}
  path: {source: text, seed: path, score: 1.0, marks: true, grade: 0.17}
  quality: {source: text, seed: quality, score: 1.0, marks: true, grade: 0.17}
  designed: {source: text, seed: designed, score: 1.0, marks: true, grade: 0.17}
  veranda: {source: text, seed: veranda, score: 1.0, marks: true, grade: 0.17}
  nuthatches: {source: text, seed: nuthatches, score: 1.0, marks: true, grade: 0.17}
  check-in: {source: text, seed: check-in, score: 1.0, marks: true, grade: 0.12}
  house: {source: text, seed: house, score: 1.0, marks: true, grade: 0.17}
  pizzas: {source: text, seed: pizzas, score: 1.0, marks: true, grade: 0.17}
  serving: {source: text, seed: serving, score: 1.0, marks: true, grade: 0.17}
  restaurant: {source: text, seed: restaurant, score: 1.0, marks: true, grade: 0.17}
