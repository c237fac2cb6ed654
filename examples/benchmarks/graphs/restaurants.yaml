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
- name: service
  hidden: false
  terms: [service, staff, atmosphere, waiter, ambience, wait staff, ambiance, seating, waitstaff, setting, manager,
    customer service, environment, vibe, service directory, outdoor seating, counter service, staff members, all-italian
      staff, full service, counter service sit, rushed service, beverage manager, french service, service button,
    prompt service, service staff]
- name: food
  hidden: false
  terms: [food, quality, cuisine, food quality, coffee, meal, thai food, food art, food options, food-awesome, quality
      port, ar food, comfort food, breakfast food]
- name: prices
  hidden: false
  terms: [prices, value, priced, cost, pricing, quality value, half-price, menu prices, price point, price ratio,
    prix fixe pricing]
- name: wine
  hidden: false
  terms: [wine, drinks, wine list, selection, beer, wine selection, beer selection, wine list selection, wine-by-the-glass,
    budget selection, vegetarian selection, mussel selection, beverages, tap beer, beer list, wine glasses]
- name: fish
  hidden: false
  terms: [fish, tuna, salmon, seafood, tuna roll, salmon dish, BBQ Salmon, fish ration, codfish, whitefish, tuna
      hand rolls, seafood entree, shuizhu fish, spicy tuna, yellowfun tuna, seafood spaghetti, fish tanks]
- name: pizza
  hidden: false
  terms: [pizza, crust, bread, toppings, chocolate bread pudding, godmother pizza, pita bread, eggplant pizza]
- name: menu
  hidden: false
  terms: [menu, prix fixe menu, size menu, wine menu, photobook menu, pre-fixe menu, menu description, pre-theatre
      menu, cocktail menu, bar menu, pre-theater menu, lasagna menu, menu items, fixe prix menu, takeout menu, menu
      selections, dinner menu]
- name: flavor
  hidden: false
  terms: [flavor, taste, tasted, flavorless, sweetness, taste size, tasteless, tasting, flavorful, flavoring]
- name: salad
  hidden: false
  terms: [salad, soup, vegetables, onions, caprese salad, crab salad, beef noodle soup, farro salad, lobster salad,
    whitefish salad, mediterranean salad, salads-all, avocado salad, yum soup, caeser salad, crackling calamari
      salad, caesar salad, mushroom barley soup, onion soup, miso soup, chickpea soup]
- name: sauce
  hidden: false
  terms: [sauce, pasta, soy sauce, curry sauce, tomato sauce, garlic sauce, mole sauce, chicken pasta, peanut sauce,
    pasta primavera, bean sauce]
- name: decor
  hidden: false
  terms: [decor, design, interior decor, chill decor, aesthetics]
- name: dishes
  hidden: false
  terms: [dishes, meat dishes, rice dishes, shrimp dishs, side dishes, noodle dishes, curry dish]
- name: sushi
  hidden: false
  terms: [sushi, sashimi, tuna sashimi, sushi rolls, sashimi plate]
- name: appetizers
  hidden: false
  terms: [appetizers, shrimp appetizer, appetizing, roe appetizer]
- name: bagels
  hidden: false
  terms: [bagels, bagles]
- name: look
  hidden: false
  terms: [look, view, looked]
- name: dessert
  hidden: false
  terms: [dessert, cake, lava cake dessert, chocolate raspberry cake, banana chocolate dessert, pudding dessert]
- name: bar
  hidden: false
  terms: [bar, bartender, cigar bar, raw bar service, bar service, jazz bar]
- name: steak
  hidden: false
  terms: [steak, beef, meat, lamb chop, hanger steak, steake, flank steak, bbq rib, steak dish]
- name: portions
  hidden: false
  terms: [portions, portion sizes, servings, food portions, dim sum servings, sashimi portion, eating area]
- name: rice
  hidden: false
  terms: [rice, rice medley, fried rice, coconut rice]
- name: pad thai
  hidden: false
  terms: [pad thai, thai, pad, Planet Thai, chicken pad tai, sala thai, thai ice tea, panang duck, thai fusion stuff]
- name: goat cheese
  hidden: false
  terms: [goat cheese, cheese plate, cream cheeses, cheese fondue, soy cheese, mac cheese, goat cheese salad]
- name: delivery
  hidden: false
  terms: [delivery, delivery service, delivery time]
- name: ingredients
  hidden: false
  terms: [ingredients, ingrediants, quality ingredients, rosemary]
- name: music
  hidden: false
  terms: [music, jazz music]
- name: dumplings
  hidden: false
  terms: [dumplings, clam rolls]
- name: interior
  hidden: false
  terms: [interior, indoor, interior decoration, surroundings]
- name: space
  hidden: false
  terms: [space]
- name: seasoning
  hidden: false
  terms: [seasoning]

# Hints to the tagger that are in no theme.
other_terms: [waitress, served, cheese, glass, sandwiches, owner, chef, size, sake, shrimp, water, garden, Shabu-Shabu,
  filet, shows, spinach, grilled, pastrami, management, curry, spice, Sea Bass, seats, noodles, mushroom, outdoor,
  tapas, lobster sandwich, fries, bathroom, entertainment, noise, chips, patroon, presentation, lamb, oil, host,
  risotto, kitchen, lox, pancakes, character, quantity, calamari, pepper, hurley, dressing, DJ, eggs, weather, bruschettas,
  juice, charge, garlic, yamato, fe, brioche, pad penang, somosas, dhal, joya, wasabe potatoes, sum, winnie, candle-light,
  caviar, atmoshpere, butter, live entertainment, disney, special effects, chairs, Chennai Garden, margheritta slice,
  salt, rock shrimp tempura, expresso, accompaniment, sapphire, pickles, spreads, open kitchen, heaviness, edamame,
  ambient, basil, casserole, back garden, sitting area, mirrors, panchetta, guacamole, runned, business operation,
  duck breast, unisex bathroom, mussels, eggplant, fat, health, calzones, japanese comfort, swordfish, downstairs
    lounge, smell, baluchi, tramezzinis, fruit, dogs, TOASTING, Eye Grill, grease, cook, congestion, peanut butter,
  lobster roll, cocktails, wraps, champagne, plays, buffet, personal pans, apppetizers, Edamame Puree, crab, tan,
  reuben sandwich, signs, Mermaid Inn, shrimp scampi, antipasti, egg noodles, sesame noodles, guizhou, dress codes,
  drumsticks, prix fixe, toons, tiramisu, texture, gyros, Battery Park, thalia, build, moules, lobster ravioli,
  lasagna, MSG, cobb, olives, theater, noise level, prix, yellowtail, ceviche mix, banana, actors, soho, avocado,
  traffic noise, restuarant, beautification, iced tea, french decour, ice, falafal, falafel, millennium roll, patis,
  obv caviar, mayonaisse, pork croquette sandwich, shu, strength, gelato, breakfast sandwiches, palak paneer, siam
    square, silverware, knowledge, ballato, mashed yukon potatoes, digestive system, portuguese cheese cart, display,
  kimchi, honey bbq rib tips, health inspector, shell crab sandwich, candlelight, croquette, cassuolet, stew, slice
    joints, sandwhiches, heat, pad se-ew, scallop roll, sesame chicken, silken, skin, portobello, pita, hummus,
  octopus, spider rolls, clams, perfume, caserole, truffle oil, gratuity, greg, sorbets, architecture, vinegar-soaked,
  shanghai, vegetarian-friendly, grill, satay, iced blended, lasagnette, bacon, omlette, apples, sound, chai tea,
  portioins, atomosphere, black cod, odessa stew, kompot, back garden area, tilapia, bruscetta, engine, model, deco,
  tactics, amma, chick peas, dinning, meatball parm, pastry, lamb sandwhich, black sesame mousse, matcha, blueberry,
  cheesecake, olive oil, beef carpaachio, date spot, night scene, wintermelon, waiting area, mozz cheese, dough,
  flour, ports, alain ducasse, sake collection, chicken dinner, taglierini, truffles, wasabi, chillis, green tea
    tempura, soap, toaster, photos, chinese style, king, personality, chili rating, fire place, ac, scents, lunch
    buffet, ravioli, vinegar, spinach ravioli, gaskin, pre-theater prix-fixe, spinach-vodka, egg mcmuffin sandwich,
  milkshakes, kamikaze, dals, hawaiian, saketini, stauff, nebbiolo, key, oil-brushed, performance, eggplant parmesan,
  meatsauce, bison, citrus, vodka, dokebi, pickels, raga, mayonnaise, walk-ins, quail, duck confitte, flan, sopaipillas,
  waterbug, kamasutra, yakitori, folding chair, baked clams octopus, jazz, milk ball gelato, comfort, companionship,
  chicken parm, portobello mushrooms, sliding doors, quacamole, brahma, squid ink, bistro fare, jazz brunch, chilaquiles,
  vegan, mens bathroom, hint, cocoa, organza tent, vanison, banana tower, iron statue, spring rolls, staples, applebees,
  stairs, mirrored walls, mirrored, baba, trimmings, fettuccine, alfredo, chicken parmigiana, turkey burgers, cantinetta,
  fires, boiling water, canai, mango, dragon roll, francois, pre-fix, falafel platters, potato balls, makhani, korma,
  nose, insde table, duck noodles, megadeth, banana pudding, oven, air conditioning, izakaya, dip, garlic shrimp,
  okra, brulee, sugar, harumi, trays, alla, thali, jackel, indian fusion, restaraurant, metrazur, terminal, roofdeck,
  frankenstein show, potato spinach, gnocchi, jazz bands, icing, cherry marscapone, lighting, shanghainese, corned
    beef, fatty, mashed potatoes, green beans, anchovy, nicoise, lox spread, noodle pudding, garlic knots, pepperoni,
  meatballs, beans, puke, green walls, japanese tapas, arugula, coconut juice, pineapple, glaze, ice water, tab,
  qpr, braised, rabbit, hookah, chew, acidity, mussaman, shanty, bibimbap, stone bowl, refills, dakshin, vanilla
    gelato, pot-stickers, glechik-everything, artisanal, empenadas, sangria, seabass, bones, fluke, jalapeno-lime
    olive oil, glechik, heights, asparagus, shell crab, proportion, wheat crusted, chicken lollipop, chilli chicken,
  appointments, etched, bella, communications, fit-out, furnishings, lay out, warmth, production, fedeli, vincenzo,
  roman, paella, rating, credit card, nori-wrapped, olive cream cheese, takeout, charging, barbecued, herb mix,
  michelin rating, alias, chat, happy hour, cod roe, cod, base, contrast, simplicity, moshphere, humor, bean source,
  black roasted, lobster meat, energy, hamburger, attorney, tagline, crab cakes, spicing, basil slice, pinot, focus,
  prestige, foie gras, sake martini, tuscan, brisket, wings, paneer, lamb vindaloo, nar, paint, potato chips, red
    curry, marinara, mozzarella, turnover, community service, lunch meat, eating dinner, fast food restaurant, eating
    in restaurant, eat in restaurant, waitering, hunger, buying food, market, natural food, breakfast bar, dinner
    table, eat dinner, eating breakfast, ice cream, cheeseburger, satisfying hunger, foodstuff, canned food, feed,
  cook meal, fuel, seller, selling, sustenance, cooker, clean eating, pantry, store food, stocked with food, cereal,
  having lunch, less hungry, chef salad, cans of food, demand, baked goods, keeping food organized, please hungry,
  eating lunch, satisfy hunger, store food items, releiving hunger, eyeservice, cooking dinner, both salad and pizza,
  starvation, keep food cool, maintenance, body, preserved foods, resturant, military, unit, service cap, sliced
    bread, flesh, content, canned goods, valuable, dairy, harvest, supper, yogurt, leftovers, black market, home
    fries, mission, tiger bread, potato bread, confection, banana bread, trading, flavour, plate lunch, meat offering,
  pantrylike, valuation, potato salad, gingerbread, science, german pizza, valued, eating utensils, bowl of soup,
  serving dish, spoon bread, spoon fed, spoon feed, eating ice cream, eating soup, cooking or eating utensil, needed
    when eating meal, eating cereal, scooping food, reduced hunger, baked beans, premium, fruitage, porridge, reducing
    hunger, dishware, nice to eat, lot of canned foods, advertisement, wholesale, feed animals, human being, soup
    spoon, employment, vendors, fridge, almond, chocolate pie, cool food, monkey bread, breadbasket, famine, throat,
  language, canned fruit, standard fare, use to eat soup, freezer, bought at grocery, cannabis, raw meat, frozen
    dinner, frozen fruits, frozen meat, tv dinner, yoghurt, irish stew, flatbread, waffles, frozen vegetables, retail,
  breadfruit, payment, wood, chafing dish, bread basket, tobacco, overeating, ramen, dry goods, refrigerators, volunteer,
  war, serviceman, pretzel, spending money, commerce, resale, commodity, cow, cornbread, feed lot, hamburger meat,
  meat grinder, cow's milk, fasting, box of cereal, clean dishes, harvester, rice cooker, have energy, hair, frozen
    pizza, basket, prevent starvation, black pepper, crispbread, doughnut, sickness, stove, watermelon, chocolate
    pudding, white goods, cooking place, cook and heat food, warming food, nectar, pants, culture, wooden spoon,
  hold groceries, basketing, frozen turkey, utility, serviceability, japanese pizza, approach, sellout, mail, adverts,
  platform, minister, government, field, attempt, token, subscription, solicit, mailing, merchant, underpay, helpfulness,
  workful, package, message, income, training]

# Sentences that are not the reviewer's, and are ignored.
boilerplate: []

# Related terms, and how closely.
edges:
- [service, staff, 0.39]
- [service, atmosphere, 0.15]
- [service, waiter, 0.26]
- [service, ambience, 0.06]
- [service, wait staff, 0.33]
- [service, ambiance, 0.16]
- [service, seating, 0.11]
- [service, waitstaff, 0.22]
- [service, setting, 0.18]
- [service, manager, 0.17]
- [service, customer service, 0.43]
- [service, environment, 0.14]
- [service, vibe, 0.12]
- [service, service directory, 0.3]
- [service, outdoor seating, -0.07]
- [service, counter service, 0.41]
- [service, staff members, 0.19]
- [service, all-italian staff, 0.05]
- [service, full service, 0.38]
- [service, counter service sit, 0.21]
- [service, rushed service, 0.42]
- [service, beverage manager, -0.01]
- [service, french service, 0.33]
- [service, service button, 0.34]
- [service, prompt service, 0.37]
- [service, service staff, 0.33]
- [food, quality, -0.04]
- [food, cuisine, 0.39]
- [food, food quality, 0.33]
- [food, coffee, 0.29]
- [food, meal, 0.43]
- [food, thai food, 0.42]
- [food, food art, 0.2]
- [food, food options, 0.33]
- [food, food-awesome, 0.23]
- [food, quality port, -0.12]
- [food, ar food, 0.22]
- [food, comfort food, 0.17]
- [food, breakfast food, 0.23]
- [prices, value, 0.4]
- [prices, priced, 0.7]
- [prices, cost, 0.6]
- [prices, pricing, 0.54]
- [prices, quality value, 0.24]
- [prices, half-price, 0.32]
- [prices, menu prices, 0.47]
- [prices, price point, 0.52]
- [prices, price ratio, 0.46]
- [prices, prix fixe pricing, 0.4]
- [wine, drinks, 0.39]
- [wine, wine list, 0.59]
- [wine, selection, 0.03]
- [wine, beer, 0.29]
- [wine, wine selection, 0.59]
- [wine, beer selection, 0.18]
- [wine, wine list selection, 0.41]
- [wine, wine-by-the-glass, 0.46]
- [wine, budget selection, -0.11]
- [wine, vegetarian selection, 0.0]
- [wine, mussel selection, -0.1]
- [wine, beverages, 0.3]
- [wine, tap beer, 0.12]
- [wine, beer list, 0.22]
- [wine, wine glasses, 0.39]
- [fish, tuna, 0.45]
- [fish, salmon, 0.47]
- [fish, seafood, 0.44]
- [fish, tuna roll, 0.26]
- [fish, salmon dish, 0.17]
- [fish, BBQ Salmon, 0.25]
- [fish, fish ration, 0.45]
- [fish, codfish, 0.48]
- [fish, whitefish, 0.44]
- [fish, tuna hand rolls, 0.21]
- [fish, seafood entree, 0.13]
- [fish, shuizhu fish, 0.3]
- [fish, spicy tuna, 0.23]
- [fish, yellowfun tuna, 0.15]
- [fish, seafood spaghetti, 0.08]
- [fish, fish tanks, 0.28]
- [pizza, crust, 0.3]
- [pizza, bread, 0.22]
- [pizza, toppings, 0.15]
- [pizza, chocolate bread pudding, 0.02]
- [pizza, godmother pizza, 0.3]
- [pizza, pita bread, -0.01]
- [pizza, eggplant pizza, 0.33]
- [menu, prix fixe menu, 0.39]
- [menu, size menu, 0.35]
- [menu, wine menu, 0.41]
- [menu, photobook menu, 0.38]
- [menu, pre-fixe menu, 0.53]
- [menu, menu description, 0.55]
- [menu, pre-theatre menu, 0.41]
- [menu, cocktail menu, 0.33]
- [menu, bar menu, 0.53]
- [menu, pre-theater menu, 0.28]
- [menu, lasagna menu, 0.4]
- [menu, menu items, 0.56]
- [menu, fixe prix menu, 0.34]
- [menu, takeout menu, 0.4]
- [menu, menu selections, 0.48]
- [menu, dinner menu, 0.57]
- [flavor, taste, 0.49]
- [flavor, tasted, 0.31]
- [flavor, flavorless, 0.49]
- [flavor, sweetness, 0.37]
- [flavor, taste size, 0.38]
- [flavor, tasteless, 0.25]
- [flavor, tasting, 0.38]
- [flavor, flavorful, 0.41]
- [flavor, flavoring, 0.44]
- [salad, soup, 0.32]
- [salad, vegetables, 0.38]
- [salad, onions, 0.34]
- [salad, caprese salad, 0.45]
- [salad, crab salad, 0.5]
- [salad, beef noodle soup, -0.01]
- [salad, farro salad, 0.44]
- [salad, lobster salad, 0.41]
- [salad, whitefish salad, 0.33]
- [salad, mediterranean salad, 0.34]
- [salad, salads-all, 0.5]
- [salad, avocado salad, 0.21]
- [salad, yum soup, 0.12]
- [salad, caeser salad, 0.13]
- [salad, crackling calamari salad, 0.16]
- [salad, caesar salad, 0.34]
- [salad, mushroom barley soup, -0.0]
- [salad, onion soup, 0.06]
- [salad, miso soup, 0.12]
- [salad, chickpea soup, 0.17]
- [sauce, pasta, 0.32]
- [sauce, soy sauce, 0.44]
- [sauce, curry sauce, 0.5]
- [sauce, tomato sauce, 0.63]
- [sauce, garlic sauce, 0.42]
- [sauce, mole sauce, 0.26]
- [sauce, chicken pasta, 0.06]
- [sauce, peanut sauce, 0.41]
- [sauce, pasta primavera, 0.02]
- [sauce, bean sauce, 0.45]
- [decor, design, 0.29]
- [decor, interior decor, 0.55]
- [decor, chill decor, 0.37]
- [decor, aesthetics, 0.32]
- [dishes, meat dishes, 0.34]
- [dishes, rice dishes, 0.58]
- [dishes, shrimp dishs, 0.33]
- [dishes, side dishes, 0.42]
- [dishes, noodle dishes, 0.43]
- [dishes, curry dish, 0.24]
- [sushi, sashimi, 0.32]
- [sushi, tuna sashimi, 0.2]
- [sushi, sushi rolls, 0.51]
- [sushi, sashimi plate, 0.17]
- [appetizers, shrimp appetizer, 0.32]
- [appetizers, appetizing, 0.35]
- [appetizers, roe appetizer, 0.25]
- [bagels, bagles, 0.48]
- [look, view, 0.34]
- [look, looked, 0.56]
- [dessert, cake, 0.33]
- [dessert, lava cake dessert, 0.41]
- [dessert, chocolate raspberry cake, 0.32]
- [dessert, banana chocolate dessert, 0.39]
- [dessert, pudding dessert, 0.52]
- [bar, bartender, 0.42]
- [bar, cigar bar, 0.43]
- [bar, raw bar service, 0.35]
- [bar, bar service, 0.41]
- [bar, jazz bar, 0.48]
- [steak, beef, 0.46]
- [steak, meat, 0.41]
- [steak, lamb chop, 0.31]
- [steak, hanger steak, 0.49]
- [steak, steake, 0.51]
- [steak, flank steak, 0.34]
- [steak, bbq rib, 0.36]
- [steak, steak dish, 0.46]
- [portions, portion sizes, 0.54]
- [portions, servings, 0.34]
- [portions, food portions, 0.73]
- [portions, dim sum servings, 0.38]
- [portions, sashimi portion, 0.45]
- [portions, eating area, 0.32]
- [rice, rice medley, 0.44]
- [rice, fried rice, 0.4]
- [rice, coconut rice, 0.5]
- [pad thai, thai, 0.41]
- [pad thai, pad, 0.41]
- [pad thai, Planet Thai, 0.39]
- [pad thai, chicken pad tai, 0.51]
- [pad thai, sala thai, 0.36]
- [pad thai, thai ice tea, 0.38]
- [pad thai, panang duck, 0.34]
- [pad thai, thai fusion stuff, 0.3]
- [goat cheese, cheese plate, 0.3]
- [goat cheese, cream cheeses, 0.4]
- [goat cheese, cheese fondue, 0.28]
- [goat cheese, soy cheese, 0.47]
- [goat cheese, mac cheese, 0.38]
- [goat cheese, goat cheese salad, 0.51]
- [delivery, delivery service, 0.46]
- [delivery, delivery time, 0.47]
- [ingredients, ingrediants, 0.35]
- [ingredients, quality ingredients, 0.36]
- [ingredients, rosemary, 0.34]
- [music, jazz music, 0.42]
- [dumplings, clam rolls, 0.32]
- [interior, indoor, 0.42]
- [interior, interior decoration, 0.39]
- [interior, surroundings, 0.4]
- [service, prices, 0.18]
- [food, wine, 0.13]
- [food, pizza, 0.24]
- [salad, sauce, 0.3]
- [fish, sauce, 0.14]
- [service, decor, 0.14]
- [food, dishes, 0.24]
- [salad, dishes, 0.14]
- [pizza, sushi, 0.19]
- [food, sushi, 0.13]
- [dishes, appetizers, 0.19]
- [food, bagels, 0.16]
- [appetizers, bagels, 0.13]
- [decor, look, 0.17]
- [flavor, dessert, 0.2]
- [appetizers, dessert, 0.16]
- [menu, bar, 0.17]
- [wine, bar, 0.12]
- [fish, steak, 0.21]
- [sauce, steak, 0.19]
- [dishes, portions, 0.19]
- [salad, portions, 0.15]
- [sauce, rice, 0.22]
- [salad, rice, 0.2]
- [sauce, goat cheese, 0.2]
- [rice, goat cheese, 0.18]
- [service, delivery, 0.22]
- [prices, delivery, 0.14]
- [sauce, ingredients, 0.24]
- [rice, ingredients, 0.21]
- [service, music, 0.25]
- [food, music, 0.21]
- [appetizers, dumplings, 0.15]
- [salad, dumplings, 0.13]
- [decor, interior, 0.22]
- [bar, interior, 0.11]
- [decor, space, 0.16]
- [music, space, 0.14]
- [sauce, seasoning, 0.13]
- [rice, seasoning, 0.12]
- [service, community service, 0.742]
- [food, lunch meat, 0.628]
- [food, eating dinner, 0.617]
- [food, fast food restaurant, 0.613]
- [food, eating in restaurant, 0.613]
- [food, eat in restaurant, 0.613]
- [food, waitering, 0.613]
- [food, hunger, 0.601]
- [food, buying food, 0.601]
- [prices, market, 0.596]
- [food, natural food, 0.595]
- [food, breakfast bar, 0.583]
- [food, dinner table, 0.58]
- [food, eat dinner, 0.578]
- [food, eating breakfast, 0.573]
- [food, ice cream, 0.57]
- [food, cheeseburger, 0.555]
- [food, satisfying hunger, 0.552]
- [food, foodstuff, 0.551]
- [food, canned food, 0.551]
- [food, feed, 0.549]
- [food, cook meal, 0.549]
- [food, fuel, 0.548]
- [prices, seller, 0.547]
- [prices, selling, 0.544]
- [food, sustenance, 0.543]
- [food, cooker, 0.542]
- [food, clean eating, 0.542]
- [food, pantry, 0.541]
- [food, store food, 0.541]
- [food, stocked with food, 0.541]
- [food, cereal, 0.539]
- [food, having lunch, 0.536]
- [food, less hungry, 0.536]
- [food, chef salad, 0.535]
- [food, cans of food, 0.533]
- [prices, demand, 0.533]
- [food, baked goods, 0.532]
- [food, keeping food organized, 0.53]
- [food, please hungry, 0.529]
- [food, eating lunch, 0.525]
- [food, satisfy hunger, 0.525]
- [food, store food items, 0.524]
- [food, releiving hunger, 0.524]
- [service, eyeservice, 0.523]
- [food, cooking dinner, 0.523]
- [food, both salad and pizza, 0.522]
- [food, starvation, 0.522]
- [food, keep food cool, 0.518]
- [service, maintenance, 0.516]
- [food, body, 0.515]
- [food, preserved foods, 0.512]
- [food, resturant, 0.511]
- [service, military, 0.509]
- [service, unit, 0.509]
- [service, service cap, 0.509]
- [food, sliced bread, 0.505]
- [food, flesh, 0.504]
- [food, content, 0.504]
- [food, canned goods, 0.504]
- [prices, valuable, 0.504]
- [food, dairy, 0.497]
- [food, harvest, 0.495]
- [food, supper, 0.495]
- [food, yogurt, 0.494]
- [food, leftovers, 0.493]
- [prices, black market, 0.49]
- [food, home fries, 0.489]
- [service, mission, 0.489]
- [food, tiger bread, 0.488]
- [food, potato bread, 0.486]
- [food, confection, 0.485]
- [food, banana bread, 0.482]
- [prices, trading, 0.482]
- [food, flavour, 0.481]
- [salad, plate lunch, 0.481]
- [food, meat offering, 0.479]
- [food, pantrylike, 0.479]
- [prices, valuation, 0.477]
- [food, potato salad, 0.474]
- [food, gingerbread, 0.473]
- [food, science, 0.472]
- [food, german pizza, 0.472]
- [prices, valued, 0.472]
- [food, eating utensils, 0.471]
- [food, bowl of soup, 0.471]
- [food, serving dish, 0.471]
- [food, spoon bread, 0.471]
- [food, spoon fed, 0.471]
- [food, spoon feed, 0.471]
- [food, eating ice cream, 0.471]
- [food, eating soup, 0.471]
- [food, cooking or eating utensil, 0.471]
- [food, needed when eating meal, 0.471]
- [food, eating cereal, 0.471]
- [food, scooping food, 0.471]
- [food, reduced hunger, 0.466]
- [food, baked beans, 0.465]
- [value, premium, 0.465]
- [food, fruitage, 0.46]
- [food, porridge, 0.459]
- [food, reducing hunger, 0.459]
- [food, dishware, 0.459]
- [food, nice to eat, 0.458]
- [food, lot of canned foods, 0.458]
- [service, advertisement, 0.458]
- [prices, wholesale, 0.458]
- [food, feed animals, 0.457]
- [food, human being, 0.456]
- [food, soup spoon, 0.456]
- [service, employment, 0.454]
- [prices, vendors, 0.454]
- [food, fridge, 0.453]
- [food, almond, 0.453]
- [food, chocolate pie, 0.453]
- [food, cool food, 0.453]
- [food, monkey bread, 0.452]
- [food, breadbasket, 0.452]
- [food, famine, 0.451]
- [food, throat, 0.451]
- [food, language, 0.451]
- [food, canned fruit, 0.451]
- [prices, standard fare, 0.451]
- [food, use to eat soup, 0.45]
- [food, freezer, 0.449]
- [food, bought at grocery, 0.449]
- [food, cannabis, 0.449]
- [food, raw meat, 0.449]
- [food, frozen dinner, 0.449]
- [food, frozen fruits, 0.449]
- [food, frozen meat, 0.449]
- [food, tv dinner, 0.449]
- [food, yoghurt, 0.449]
- [food, irish stew, 0.448]
- [food, flatbread, 0.448]
- [food, waffles, 0.448]
- [food, frozen vegetables, 0.448]
- [prices, retail, 0.447]
- [food, breadfruit, 0.445]
- [prices, payment, 0.445]
- [food, wood, 0.443]
- [food, chafing dish, 0.443]
- [food, bread basket, 0.442]
- [food, tobacco, 0.44]
- [food, overeating, 0.44]
- [food, ramen, 0.439]
- [food, dry goods, 0.439]
- [food, refrigerators, 0.438]
- [service, volunteer, 0.438]
- [service, war, 0.438]
- [service, serviceman, 0.438]
- [food, pretzel, 0.437]
- [food, spending money, 0.437]
- [prices, commerce, 0.437]
- [prices, resale, 0.437]
- [prices, commodity, 0.437]
- [food, cow, 0.436]
- [food, cornbread, 0.436]
- [food, feed lot, 0.436]
- [food, hamburger meat, 0.436]
- [food, meat grinder, 0.436]
- [food, cow's milk, 0.436]
- [food, fasting, 0.436]
- [food, box of cereal, 0.436]
- [food, clean dishes, 0.436]
- [food, harvester, 0.435]
- [food, rice cooker, 0.435]
- [food, have energy, 0.434]
- [food, hair, 0.433]
- [food, frozen pizza, 0.433]
- [food, basket, 0.433]
- [food, prevent starvation, 0.432]
- [food, black pepper, 0.432]
- [food, crispbread, 0.431]
- [food, doughnut, 0.43]
- [food, sickness, 0.43]
- [food, stove, 0.429]
- [food, watermelon, 0.429]
- [food, chocolate pudding, 0.429]
- [food, white goods, 0.429]
- [food, cooking place, 0.429]
- [food, cook and heat food, 0.429]
- [food, warming food, 0.429]
- [food, nectar, 0.428]
- [food, pants, 0.428]
- [food, culture, 0.428]
- [food, wooden spoon, 0.428]
- [food, hold groceries, 0.428]
- [food, basketing, 0.428]
- [food, frozen turkey, 0.428]
- [service, utility, 0.428]
- [service, serviceability, 0.428]
- [food, japanese pizza, 0.428]
- [service, approach, 0.426]
- [prices, sellout, 0.422]
- [service, mail, 0.421]
- [service, adverts, 0.421]
- [service, platform, 0.419]
- [service, minister, 0.414]
- [service, government, 0.414]
- [service, field, 0.412]
- [service, attempt, 0.411]
- [service, token, 0.409]
- [service, subscription, 0.409]
- [service, solicit, 0.409]
- [service, mailing, 0.409]
- [prices, merchant, 0.408]
- [value, underpay, 0.408]
- [service, helpfulness, 0.407]
- [service, workful, 0.402]
- [service, package, 0.402]
- [service, message, 0.401]
- [prices, income, 0.401]
- [service, training, 0.4]

# Why each term is here. This and the edges need no editing.
origins:
  service: {source: seed, seed: service, score: 1.0, marks: true, path: [service], grade: 0.96}
  staff: {source: english_edges_partial, seed: service, score: 0.503, marks: true, path: [service, serve, staff],
    grade: 0.65}
  atmosphere: {source: text, seed: service, score: 0.15, marks: true, grade: 0.72}
  waiter: {source: english_edges_partial, seed: restaurant, score: 0.691, marks: false, path: [restaurant, cafe,
      waiter], grade: 0.19}
  ambience: {source: text, seed: service, score: 0.06, marks: true, grade: 0.6}
  wait staff: {source: text, seed: service, score: 0.33, marks: true, grade: 0.79}
  ambiance: {source: text, seed: service, score: 0.16, marks: true, grade: 0.35}
  seating: {source: english_edges_partial, seed: restaurant, score: 0.476, marks: true, path: [restaurant, eat in,
      seating], grade: 0.81}
  waitstaff: {source: text, seed: service, score: 0.22, marks: true, grade: 0.56}
  setting: {source: english_edges_partial, seed: place, score: 0.41, marks: true, path: [place, setting], grade: 0.58}
  manager: {source: text, seed: service, score: 0.17, marks: false, grade: 0.21}
  customer service: {source: text, seed: service, score: 0.43, marks: true, grade: 0.71}
  environment: {source: english_edges_partial, seed: place, score: 0.466, marks: true, path: [place, environment],
    grade: 0.67}
  vibe: {source: text, seed: service, score: 0.12, marks: true, grade: 0.67}
  service directory: {source: text, seed: service, score: 0.3, marks: true, grade: 0.5}
  outdoor seating: {source: text, seed: service, score: -0.07, marks: true, grade: 0.29}
  counter service: {source: text, seed: service, score: 0.41, marks: true, grade: 0.5}
  staff members: {source: text, seed: service, score: 0.19, marks: true, grade: 0.25}
  all-italian staff: {source: text, seed: service, score: 0.05, marks: true, grade: 0.17}
  full service: {source: text, seed: service, score: 0.38, marks: true, grade: 0.17}
  counter service sit: {source: text, seed: service, score: 0.21, marks: true, grade: 0.33}
  rushed service: {source: text, seed: service, score: 0.42, marks: true, grade: 0.33}
  beverage manager: {source: text, seed: service, score: -0.01, marks: true, grade: 0.33}
  french service: {source: text, seed: service, score: 0.33, marks: true, grade: 0.17}
  service button: {source: text, seed: service, score: 0.34, marks: true, grade: 0.33}
  prompt service: {source: text, seed: service, score: 0.37, marks: true, grade: 0.33}
  service staff: {source: text, seed: service, score: 0.33, marks: true, grade: 0.17}
  food: {source: seed, seed: food, score: 1.0, marks: true, path: [food], grade: 0.69}
  quality: {source: text, seed: food, score: -0.04, marks: true, grade: 0.68}
  cuisine: {source: english_edges_partial, seed: food, score: 0.717, marks: true, path: [food, cuisine], grade: 0.43}
  food quality: {source: text, seed: food, score: 0.33, marks: true, grade: 0.71}
  coffee: {source: english_edges_partial, seed: food, score: 0.515, marks: true, path: [food, water, coffee], grade: 0.64}
  meal: {source: english_edges_partial, seed: food, score: 0.798, marks: false, path: [food, meal], grade: 0.03}
  thai food: {source: text, seed: food, score: 0.42, marks: false, grade: 0.16}
  food art: {source: text, seed: food, score: 0.2, marks: true, grade: 0.25}
  food options: {source: text, seed: food, score: 0.33, marks: true, grade: 0.25}
  food-awesome: {source: text, seed: food, score: 0.23, marks: true, grade: 0.25}
  quality port: {source: text, seed: food, score: -0.12, marks: true, grade: 0.33}
  ar food: {source: text, seed: food, score: 0.22, marks: true, grade: 0.17}
  comfort food: {source: text, seed: food, score: 0.17, marks: true, grade: 0.33}
  breakfast food: {source: english_edges_partial, seed: food, score: 0.409, marks: true, path: [food, toast, breakfast
        food], grade: 0.17}
  prices: {source: seed, seed: prices, score: 1.0, marks: true, path: [prices], grade: 0.89}
  value: {source: english_edges_partial, seed: prices, score: 0.561, marks: true, path: [prices, value], grade: 0.75}
  priced: {source: text, seed: prices, score: 0.7, marks: true, grade: 0.29}
  cost: {source: english_edges_partial, seed: prices, score: 0.759, marks: true, path: [prices, cost], grade: 0.14}
  pricing: {source: text, seed: prices, score: 0.54, marks: true, grade: 0.33}
  quality value: {source: text, seed: prices, score: 0.24, marks: true, grade: 0.33}
  half-price: {source: text, seed: prices, score: 0.32, marks: true, grade: 0.17}
  menu prices: {source: text, seed: prices, score: 0.47, marks: true, grade: 0.33}
  price point: {source: text, seed: prices, score: 0.52, marks: true, grade: 0.33}
  price ratio: {source: text, seed: prices, score: 0.46, marks: true, grade: 0.33}
  prix fixe pricing: {source: text, seed: prices, score: 0.4, marks: true, grade: 0.33}
  wine: {source: english_edges_partial, seed: food, score: 0.432, marks: true, path: [food, wine], grade: 0.55}
  drinks: {source: english_edges_partial, seed: food, score: 0.561, marks: true, path: [food, dinner, drinks], grade: 0.32}
  wine list: {source: text, seed: wine, score: 0.59, marks: true, grade: 0.88}
  selection: {source: text, seed: wine, score: 0.03, marks: true, grade: 0.35}
  beer: {source: english_edges_partial, seed: food, score: 0.574, marks: true, path: [food, water, beer], grade: 0.25}
  wine selection: {source: text, seed: wine, score: 0.59, marks: true, grade: 0.75}
  beer selection: {source: text, seed: wine, score: 0.18, marks: true, grade: 0.5}
  wine list selection: {source: text, seed: wine, score: 0.41, marks: true, grade: 0.5}
  wine-by-the-glass: {source: text, seed: wine, score: 0.46, marks: true, grade: 0.14}
  budget selection: {source: text, seed: wine, score: -0.11, marks: true, grade: 0.25}
  vegetarian selection: {source: text, seed: wine, score: 0.0, marks: true, grade: 0.17}
  mussel selection: {source: text, seed: wine, score: -0.1, marks: true, grade: 0.33}
  beverages: {source: english_edges_partial, seed: food, score: 0.531, marks: true, path: [food, beverage], grade: 0.2}
  tap beer: {source: text, seed: wine, score: 0.12, marks: true, grade: 0.33}
  beer list: {source: text, seed: wine, score: 0.22, marks: true, grade: 0.17}
  wine glasses: {source: text, seed: wine, score: 0.39, marks: true, grade: 0.17}
  fish: {source: english_edges_partial, seed: food, score: 0.532, marks: true, path: [food, fish], grade: 0.44}
  tuna: {source: english_edges_partial, seed: food, score: 0.48, marks: true, path: [food, water, tuna], grade: 0.64}
  salmon: {source: english_edges_partial, seed: food, score: 0.482, marks: true, path: [food, salmon], grade: 0.61}
  seafood: {source: english_edges_partial, seed: food, score: 0.608, marks: true, path: [food, seafood], grade: 0.58}
  tuna roll: {source: text, seed: fish, score: 0.26, marks: true, grade: 0.67}
  salmon dish: {source: text, seed: fish, score: 0.17, marks: true, grade: 0.4}
  BBQ Salmon: {source: text, seed: fish, score: 0.25, marks: true, grade: 0.25}
  fish ration: {source: text, seed: fish, score: 0.45, marks: true, grade: 0.5}
  codfish: {source: text, seed: fish, score: 0.48, marks: true, grade: 0.5}
  whitefish: {source: text, seed: fish, score: 0.44, marks: true, grade: 0.17}
  tuna hand rolls: {source: text, seed: fish, score: 0.21, marks: true, grade: 0.33}
  seafood entree: {source: text, seed: fish, score: 0.13, marks: true, grade: 0.33}
  shuizhu fish: {source: text, seed: fish, score: 0.3, marks: true, grade: 0.17}
  spicy tuna: {source: text, seed: fish, score: 0.23, marks: false, grade: 0.11}
  yellowfun tuna: {source: text, seed: fish, score: 0.15, marks: true, grade: 0.33}
  seafood spaghetti: {source: text, seed: fish, score: 0.08, marks: true, grade: 0.17}
  fish tanks: {source: english_edges_partial, seed: food, score: 0.439, marks: true, path: [food, water, fish tank],
    grade: 0.17}
  pizza: {source: english_edges_partial, seed: food, score: 0.638, marks: true, path: [food, pizza], grade: 0.46}
  crust: {source: text, seed: pizza, score: 0.3, marks: true, grade: 0.67}
  bread: {source: english_edges_partial, seed: food, score: 0.555, marks: true, path: [food, bread], grade: 0.36}
  toppings: {source: english_edges_partial, seed: food, score: 0.583, marks: true, path: [food, topping], grade: 0.45}
  chocolate bread pudding: {source: text, seed: pizza, score: 0.02, marks: true, grade: 0.33}
  godmother pizza: {source: text, seed: pizza, score: 0.3, marks: true, grade: 0.12}
  pita bread: {source: text, seed: pizza, score: -0.01, marks: true, grade: 0.12}
  eggplant pizza: {source: text, seed: pizza, score: 0.33, marks: true, grade: 0.17}
  menu: {source: english_edges_partial, seed: restaurant, score: 0.418, marks: true, path: [restaurant, menu], grade: 0.6}
  prix fixe menu: {source: text, seed: menu, score: 0.39, marks: true, grade: 0.58}
  size menu: {source: text, seed: menu, score: 0.35, marks: true, grade: 0.5}
  wine menu: {source: text, seed: menu, score: 0.41, marks: true, grade: 0.33}
  photobook menu: {source: text, seed: menu, score: 0.38, marks: true, grade: 0.33}
  pre-fixe menu: {source: text, seed: menu, score: 0.53, marks: true, grade: 0.33}
  menu description: {source: text, seed: menu, score: 0.55, marks: true, grade: 0.33}
  pre-theatre menu: {source: text, seed: menu, score: 0.41, marks: true, grade: 0.33}
  cocktail menu: {source: text, seed: menu, score: 0.33, marks: true, grade: 0.33}
  bar menu: {source: text, seed: menu, score: 0.53, marks: true, grade: 0.17}
  pre-theater menu: {source: text, seed: menu, score: 0.28, marks: true, grade: 0.25}
  lasagna menu: {source: text, seed: menu, score: 0.4, marks: true, grade: 0.17}
  menu items: {source: text, seed: menu, score: 0.56, marks: true, grade: 0.1}
  fixe prix menu: {source: text, seed: menu, score: 0.34, marks: true, grade: 0.33}
  takeout menu: {source: text, seed: menu, score: 0.4, marks: true, grade: 0.33}
  menu selections: {source: text, seed: menu, score: 0.48, marks: true, grade: 0.25}
  dinner menu: {source: text, seed: menu, score: 0.57, marks: true, grade: 0.25}
  flavor: {source: english_edges_partial, seed: food, score: 0.556, marks: true, path: [food, cheese, flavor], grade: 0.73}
  taste: {source: english_edges_partial, seed: food, score: 0.489, marks: true, path: [food, taste], grade: 0.47}
  tasted: {source: text, seed: flavor, score: 0.31, marks: true, grade: 0.25}
  flavorless: {source: text, seed: flavor, score: 0.49, marks: true, grade: 0.17}
  sweetness: {source: english_edges_partial, seed: food, score: 0.435, marks: true, path: [food, cake, sweetness],
    grade: 0.12}
  taste size: {source: text, seed: flavor, score: 0.38, marks: true, grade: 0.33}
  tasteless: {source: text, seed: flavor, score: 0.25, marks: false, grade: 0.08}
  tasting: {source: english_edges_partial, seed: food, score: 0.557, marks: false, path: [food, tasting], grade: 0.08}
  flavorful: {source: text, seed: flavor, score: 0.41, marks: true, grade: 0.12}
  flavoring: {source: english_edges_partial, seed: food, score: 0.519, marks: true, path: [food, sugar, flavoring],
    grade: 0.33}
  salad: {source: english_edges_partial, seed: food, score: 0.601, marks: true, path: [food, salad], grade: 0.68}
  soup: {source: english_edges_partial, seed: food, score: 0.541, marks: true, path: [food, soup], grade: 0.37}
  vegetables: {source: english_edges_partial, seed: food, score: 0.637, marks: true, path: [food, vegetables], grade: 0.15}
  onions: {source: english_edges_partial, seed: food, score: 0.499, marks: true, path: [food, dinner, onions], grade: 0.33}
  caprese salad: {source: text, seed: salad, score: 0.45, marks: true, grade: 0.38}
  crab salad: {source: text, seed: salad, score: 0.5, marks: true, grade: 0.25}
  beef noodle soup: {source: text, seed: salad, score: -0.01, marks: true, grade: 0.4}
  farro salad: {source: text, seed: salad, score: 0.44, marks: true, grade: 0.33}
  lobster salad: {source: text, seed: salad, score: 0.41, marks: true, grade: 0.33}
  whitefish salad: {source: text, seed: salad, score: 0.33, marks: true, grade: 0.33}
  mediterranean salad: {source: text, seed: salad, score: 0.34, marks: true, grade: 0.17}
  salads-all: {source: text, seed: salad, score: 0.5, marks: true, grade: 0.17}
  avocado salad: {source: text, seed: salad, score: 0.21, marks: true, grade: 0.33}
  yum soup: {source: text, seed: salad, score: 0.12, marks: true, grade: 0.17}
  caeser salad: {source: text, seed: salad, score: 0.13, marks: true, grade: 0.33}
  crackling calamari salad: {source: text, seed: salad, score: 0.16, marks: true, grade: 0.33}
  caesar salad: {source: english_edges_partial, seed: restaurant, score: 0.404, marks: true, path: [restaurant,
      food, caesar salad], grade: 0.33}
  mushroom barley soup: {source: text, seed: salad, score: -0.0, marks: true, grade: 0.33}
  onion soup: {source: text, seed: salad, score: 0.06, marks: true, grade: 0.17}
  miso soup: {source: text, seed: salad, score: 0.12, marks: true, grade: 0.25}
  chickpea soup: {source: text, seed: salad, score: 0.17, marks: true, grade: 0.17}
  sauce: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, sauce], grade: 0.76}
  pasta: {source: english_edges_partial, seed: food, score: 0.523, marks: true, path: [food, pasta], grade: 0.54}
  soy sauce: {source: text, seed: sauce, score: 0.44, marks: true, grade: 0.57}
  curry sauce: {source: text, seed: sauce, score: 0.5, marks: true, grade: 0.5}
  tomato sauce: {source: text, seed: sauce, score: 0.63, marks: true, grade: 0.29}
  garlic sauce: {source: text, seed: sauce, score: 0.42, marks: true, grade: 0.38}
  mole sauce: {source: text, seed: sauce, score: 0.26, marks: true, grade: 0.33}
  chicken pasta: {source: text, seed: sauce, score: 0.06, marks: true, grade: 0.17}
  peanut sauce: {source: text, seed: sauce, score: 0.41, marks: true, grade: 0.33}
  pasta primavera: {source: text, seed: sauce, score: 0.02, marks: true, grade: 0.33}
  bean sauce: {source: text, seed: sauce, score: 0.45, marks: true, grade: 0.33}
  decor: {source: text, seed: decor, score: 1.0, marks: true, grade: 0.78}
  design: {source: text, seed: decor, score: 0.29, marks: true, grade: 0.71}
  interior decor: {source: text, seed: decor, score: 0.55, marks: true, grade: 0.5}
  chill decor: {source: text, seed: decor, score: 0.37, marks: true, grade: 0.33}
  aesthetics: {source: text, seed: decor, score: 0.32, marks: true, grade: 0.2}
  dishes: {source: english_edges_partial, seed: restaurant, score: 0.608, marks: true, path: [restaurant, kitchen,
      dishes], grade: 0.38}
  meat dishes: {source: text, seed: dishes, score: 0.34, marks: true, grade: 0.4}
  rice dishes: {source: text, seed: dishes, score: 0.58, marks: false, grade: 0.08}
  shrimp dishs: {source: text, seed: dishes, score: 0.33, marks: true, grade: 0.33}
  side dishes: {source: english_edges_partial, seed: restaurant, score: 0.483, marks: true, path: [restaurant, dinner,
      side dish], grade: 0.33}
  noodle dishes: {source: text, seed: dishes, score: 0.43, marks: true, grade: 0.2}
  curry dish: {source: text, seed: dishes, score: 0.24, marks: true, grade: 0.33}
  sushi: {source: text, seed: sushi, score: 1.0, marks: false, grade: 0.19}
  sashimi: {source: text, seed: sushi, score: 0.32, marks: true, grade: 0.61}
  tuna sashimi: {source: text, seed: sushi, score: 0.2, marks: true, grade: 0.25}
  sushi rolls: {source: text, seed: sushi, score: 0.51, marks: true, grade: 0.17}
  sashimi plate: {source: text, seed: sushi, score: 0.17, marks: true, grade: 0.33}
  appetizers: {source: english_edges_partial, seed: restaurant, score: 0.458, marks: true, path: [restaurant, dinner,
      appetizer], grade: 0.42}
  shrimp appetizer: {source: text, seed: appetizers, score: 0.32, marks: true, grade: 0.21}
  appetizing: {source: text, seed: appetizers, score: 0.35, marks: true, grade: 0.29}
  roe appetizer: {source: text, seed: appetizers, score: 0.25, marks: true, grade: 0.25}
  bagels: {source: english_edges_partial, seed: food, score: 0.448, marks: true, path: [food, bread, bagels], grade: 0.61}
  bagles: {source: text, seed: bagels, score: 0.48, marks: true, grade: 0.33}
  look: {source: text, seed: look, score: 1.0, marks: true, grade: 0.32}
  view: {source: text, seed: look, score: 0.34, marks: true, grade: 0.5}
  looked: {source: text, seed: look, score: 0.56, marks: false, grade: 0.07}
  dessert: {source: english_edges_partial, seed: food, score: 0.515, marks: true, path: [food, sugar, desserts],
    grade: 0.25}
  cake: {source: english_edges_partial, seed: food, score: 0.524, marks: false, path: [food, cooked, cakes], grade: 0.1}
  lava cake dessert: {source: text, seed: dessert, score: 0.41, marks: true, grade: 0.5}
  chocolate raspberry cake: {source: text, seed: dessert, score: 0.32, marks: true, grade: 0.33}
  banana chocolate dessert: {source: text, seed: dessert, score: 0.39, marks: true, grade: 0.33}
  pudding dessert: {source: text, seed: dessert, score: 0.52, marks: true, grade: 0.33}
  bar: {source: english_edges_partial, seed: restaurant, score: 0.514, marks: false, path: [restaurant, bar], grade: 0.19}
  bartender: {source: english_edges_partial, seed: restaurant, score: 0.514, marks: true, path: [restaurant, bar,
      bartender], grade: 0.35}
  cigar bar: {source: text, seed: bar, score: 0.43, marks: true, grade: 0.5}
  raw bar service: {source: text, seed: bar, score: 0.35, marks: true, grade: 0.33}
  bar service: {source: english_edges_partial, seed: restaurant, score: 0.495, marks: true, path: [restaurant, bar,
      bar service], grade: 0.33}
  jazz bar: {source: text, seed: bar, score: 0.48, marks: true, grade: 0.33}
  steak: {source: english_edges_partial, seed: restaurant, score: 0.57, marks: true, path: [restaurant, food, steak],
    grade: 0.3}
  beef: {source: english_edges_partial, seed: food, score: 0.578, marks: true, path: [food, beef], grade: 0.19}
  meat: {source: english_edges_partial, seed: food, score: 0.7, marks: false, path: [food, meat], grade: 0.12}
  lamb chop: {source: text, seed: steak, score: 0.31, marks: true, grade: 0.2}
  hanger steak: {source: text, seed: steak, score: 0.49, marks: true, grade: 0.4}
  steake: {source: text, seed: steak, score: 0.51, marks: true, grade: 0.17}
  flank steak: {source: text, seed: steak, score: 0.34, marks: true, grade: 0.33}
  bbq rib: {source: text, seed: steak, score: 0.36, marks: true, grade: 0.33}
  steak dish: {source: text, seed: steak, score: 0.46, marks: true, grade: 0.17}
  portions: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, slice, portion],
    grade: 0.27}
  portion sizes: {source: text, seed: portions, score: 0.54, marks: true, grade: 0.5}
  servings: {source: english_edges_partial, seed: service, score: 0.566, marks: false, path: [service, serving],
    grade: 0.17}
  food portions: {source: text, seed: portions, score: 0.73, marks: true, grade: 0.5}
  dim sum servings: {source: text, seed: portions, score: 0.38, marks: true, grade: 0.33}
  sashimi portion: {source: text, seed: portions, score: 0.45, marks: true, grade: 0.33}
  eating area: {source: text, seed: portions, score: 0.32, marks: true, grade: 0.33}
  rice: {source: english_edges_partial, seed: food, score: 0.584, marks: true, path: [food, rice], grade: 0.4}
  rice medley: {source: text, seed: rice, score: 0.44, marks: true, grade: 0.17}
  fried rice: {source: text, seed: rice, score: 0.4, marks: true, grade: 0.33}
  coconut rice: {source: text, seed: rice, score: 0.5, marks: true, grade: 0.25}
  pad thai: {source: text, seed: pad thai, score: 1.0, marks: true, grade: 0.58}
  thai: {source: text, seed: pad thai, score: 0.41, marks: false, grade: 0.06}
  pad: {source: text, seed: pad thai, score: 0.41, marks: true, grade: 0.25}
  Planet Thai: {source: text, seed: pad thai, score: 0.39, marks: true, grade: 0.5}
  chicken pad tai: {source: text, seed: pad thai, score: 0.51, marks: true, grade: 0.33}
  sala thai: {source: text, seed: pad thai, score: 0.36, marks: true, grade: 0.17}
  thai ice tea: {source: text, seed: pad thai, score: 0.38, marks: true, grade: 0.33}
  panang duck: {source: text, seed: pad thai, score: 0.34, marks: true, grade: 0.17}
  thai fusion stuff: {source: text, seed: pad thai, score: 0.3, marks: true, grade: 0.33}
  goat cheese: {source: english_edges_partial, seed: food, score: 0.467, marks: true, path: [food, cheese, goat
        cheese], grade: 0.56}
  cheese plate: {source: text, seed: goat cheese, score: 0.3, marks: true, grade: 0.57}
  cream cheeses: {source: english_edges_partial, seed: food, score: 0.416, marks: true, path: [food, cheese, cream
        cheese], grade: 0.6}
  cheese fondue: {source: text, seed: goat cheese, score: 0.28, marks: true, grade: 0.25}
  soy cheese: {source: text, seed: goat cheese, score: 0.47, marks: true, grade: 0.17}
  mac cheese: {source: text, seed: goat cheese, score: 0.38, marks: true, grade: 0.33}
  goat cheese salad: {source: text, seed: goat cheese, score: 0.51, marks: true, grade: 0.33}
  delivery: {source: english_edges_partial, seed: service, score: 0.453, marks: true, path: [service, delivery],
    grade: 0.56}
  delivery service: {source: text, seed: delivery, score: 0.46, marks: true, grade: 0.33}
  delivery time: {source: text, seed: delivery, score: 0.47, marks: true, grade: 0.12}
  ingredients: {source: english_edges_partial, seed: food, score: 0.501, marks: true, path: [food, ingredient],
    grade: 0.75}
  ingrediants: {source: text, seed: ingredients, score: 0.35, marks: true, grade: 0.17}
  quality ingredients: {source: text, seed: ingredients, score: 0.36, marks: true, grade: 0.2}
  rosemary: {source: text, seed: ingredients, score: 0.34, marks: true, grade: 0.25}
  music: {source: english_edges_partial, seed: food, score: 0.479, marks: true, path: [food, school, music], grade: 0.53}
  jazz music: {source: text, seed: music, score: 0.42, marks: true, grade: 0.17}
  dumplings: {source: text, seed: dumplings, score: 1.0, marks: true, grade: 0.26}
  clam rolls: {source: text, seed: dumplings, score: 0.32, marks: true, grade: 0.33}
  interior: {source: english_edges_partial, seed: place, score: 0.458, marks: true, path: [place, home, interior],
    grade: 0.64}
  indoor: {source: english_edges_partial, seed: place, score: 0.574, marks: true, path: [place, room, indoors],
    grade: 0.5}
  interior decoration: {source: text, seed: interior, score: 0.39, marks: true, grade: 0.33}
  surroundings: {source: english_edges_partial, seed: place, score: 0.466, marks: false, path: [place, environment,
      surrounding], grade: 0.17}
  space: {source: english_edges_partial, seed: place, score: 0.515, marks: true, path: [place, space], grade: 0.58}
  seasoning: {source: text, seed: seasoning, score: 1.0, marks: true, grade: 0.71}
  waitress: {source: english_edges_partial, seed: restaurant, score: 0.514, marks: true, path: [restaurant, bar,
      waitress], grade: 0.2}
  served: {source: english_edges_partial, seed: service, score: 0.523, marks: true, path: [service, serve, served],
    grade: 0.22}
  cheese: {source: english_edges_partial, seed: food, score: 0.61, marks: true, path: [food, cheese], grade: 0.23}
  glass: {source: text, seed: glass, score: 1.0, marks: true, grade: 0.2}
  sandwiches: {source: english_edges_partial, seed: food, score: 0.594, marks: true, path: [food, chicken, sandwiches],
    grade: 0.24}
  owner: {source: text, seed: owner, score: 1.0, marks: true, grade: 0.2}
  chef: {source: english_edges_partial, seed: restaurant, score: 0.606, marks: true, path: [restaurant, chef], grade: 0.24}
  size: {source: text, seed: size, score: 1.0, marks: true, grade: 0.33}
  sake: {source: text, seed: sake, score: 1.0, marks: true, grade: 0.21}
  shrimp: {source: english_edges_partial, seed: food, score: 0.43, marks: true, path: [food, plate, shrimp], grade: 0.31}
  water: {source: english_edges_partial, seed: food, score: 0.574, marks: true, path: [food, water], grade: 0.26}
  garden: {source: english_edges_partial, seed: place, score: 0.484, marks: true, path: [place, garden], grade: 0.23}
  Shabu-Shabu: {source: text, seed: Shabu-Shabu, score: 1.0, marks: true, grade: 0.44}
  filet: {source: text, seed: filet, score: 1.0, marks: true, grade: 0.27}
  shows: {source: english_edges_partial, seed: friends, score: 0.411, marks: true, path: [friends, people, show],
    grade: 0.17}
  spinach: {source: text, seed: spinach, score: 1.0, marks: true, grade: 0.35}
  grilled: {source: text, seed: grilled, score: 1.0, marks: true, grade: 0.27}
  pastrami: {source: text, seed: pastrami, score: 1.0, marks: true, grade: 0.4}
  management: {source: english_edges_partial, seed: service, score: 0.44, marks: true, path: [service, work, management],
    grade: 0.44}
  curry: {source: text, seed: curry, score: 1.0, marks: true, grade: 0.25}
  spice: {source: english_edges_partial, seed: food, score: 0.469, marks: true, path: [food, pantry, spices], grade: 0.25}
  Sea Bass: {source: text, seed: Sea Bass, score: 1.0, marks: true, grade: 0.25}
  seats: {source: english_edges_partial, seed: place, score: 0.434, marks: true, path: [place, seat], grade: 0.39}
  noodles: {source: english_edges_partial, seed: food, score: 0.495, marks: true, path: [food, rice, noodles], grade: 0.18}
  mushroom: {source: english_edges_partial, seed: food, score: 0.49, marks: true, path: [food, vegetable, mushroom],
    grade: 0.21}
  outdoor: {source: english_edges_partial, seed: place, score: 0.456, marks: true, path: [place, garden, outdoor],
    grade: 0.38}
  tapas: {source: text, seed: tapas, score: 1.0, marks: true, grade: 0.58}
  lobster sandwich: {source: text, seed: lobster sandwich, score: 1.0, marks: true, grade: 0.5}
  fries: {source: english_edges_partial, seed: food, score: 0.515, marks: true, path: [food, potato, fries], grade: 0.21}
  bathroom: {source: english_edges_partial, seed: place, score: 0.53, marks: true, path: [place, house, bathroom],
    grade: 0.44}
  entertainment: {source: english_edges_partial, seed: friends, score: 0.481, marks: true, path: [friends, friend's
        house, entertainment], grade: 0.43}
  noise: {source: text, seed: noise, score: 1.0, marks: true, grade: 0.18}
  chips: {source: english_edges_partial, seed: food, score: 0.508, marks: true, path: [food, chips], grade: 0.19}
  patroon: {source: text, seed: patroon, score: 1.0, marks: true, grade: 0.5}
  presentation: {source: text, seed: presentation, score: 1.0, marks: true, grade: 0.42}
  lamb: {source: english_edges_partial, seed: food, score: 0.405, marks: true, path: [food, animal, lamb], grade: 0.17}
  oil: {source: english_edges_partial, seed: food, score: 0.498, marks: true, path: [food, oil], grade: 0.36}
  host: {source: text, seed: host, score: 1.0, marks: true, grade: 0.3}
  risotto: {source: text, seed: risotto, score: 1.0, marks: true, grade: 0.5}
  kitchen: {source: english_edges_partial, seed: restaurant, score: 0.68, marks: true, path: [restaurant, kitchen],
    grade: 0.12}
  lox: {source: text, seed: lox, score: 1.0, marks: true, grade: 0.5}
  pancakes: {source: english_edges_partial, seed: food, score: 0.411, marks: true, path: [food, pancake], grade: 0.42}
  character: {source: english_edges_partial, seed: friends, score: 0.439, marks: true, path: [friends, people, character],
    grade: 0.5}
  quantity: {source: text, seed: quantity, score: 1.0, marks: true, grade: 0.28}
  calamari: {source: text, seed: calamari, score: 1.0, marks: true, grade: 0.17}
  pepper: {source: english_edges_partial, seed: food, score: 0.497, marks: true, path: [food, vegetable, pepper],
    grade: 0.3}
  hurley: {source: text, seed: hurley, score: 1.0, marks: true, grade: 0.3}
  dressing: {source: english_edges_partial, seed: food, score: 0.44, marks: true, path: [food, oil, dressing], grade: 0.5}
  DJ: {source: text, seed: DJ, score: 1.0, marks: true, grade: 0.4}
  eggs: {source: english_edges_partial, seed: food, score: 0.571, marks: true, path: [food, eggs], grade: 0.2}
  weather: {source: text, seed: weather, score: 1.0, marks: true, grade: 0.19}
  bruschettas: {source: text, seed: bruschettas, score: 1.0, marks: true, grade: 0.33}
  juice: {source: english_edges_partial, seed: food, score: 0.46, marks: true, path: [food, water, juice], grade: 0.19}
  charge: {source: english_edges_partial, seed: prices, score: 0.424, marks: true, path: [prices, charge], grade: 0.29}
  garlic: {source: english_edges_partial, seed: food, score: 0.478, marks: true, path: [food, garlic], grade: 0.25}
  yamato: {source: text, seed: yamato, score: 1.0, marks: true, grade: 0.2}
  fe: {source: text, seed: fe, score: 1.0, marks: true, grade: 0.25}
  brioche: {source: text, seed: brioche, score: 1.0, marks: true, grade: 0.5}
  pad penang: {source: text, seed: pad penang, score: 1.0, marks: true, grade: 0.5}
  somosas: {source: text, seed: somosas, score: 1.0, marks: true, grade: 0.25}
  dhal: {source: text, seed: dhal, score: 1.0, marks: true, grade: 0.25}
  joya: {source: text, seed: joya, score: 1.0, marks: true, grade: 0.17}
  wasabe potatoes: {source: text, seed: wasabe potatoes, score: 1.0, marks: true, grade: 0.5}
  sum: {source: text, seed: sum, score: 1.0, marks: true, grade: 0.25}
  winnie: {source: text, seed: winnie, score: 1.0, marks: true, grade: 0.5}
  candle-light: {source: text, seed: candle-light, score: 1.0, marks: true, grade: 0.25}
  caviar: {source: text, seed: caviar, score: 1.0, marks: true, grade: 0.14}
  atmoshpere: {source: text, seed: atmoshpere, score: 1.0, marks: true, grade: 0.25}
  butter: {source: english_edges_partial, seed: food, score: 0.487, marks: true, path: [food, butter], grade: 0.38}
  live entertainment: {source: text, seed: live entertainment, score: 1.0, marks: true, grade: 0.25}
  disney: {source: text, seed: disney, score: 1.0, marks: true, grade: 0.17}
  special effects: {source: text, seed: special effects, score: 1.0, marks: true, grade: 0.25}
  chairs: {source: english_edges_partial, seed: food, score: 0.46, marks: true, path: [food, school, chairs], grade: 0.25}
  Chennai Garden: {source: text, seed: Chennai Garden, score: 1.0, marks: true, grade: 0.25}
  margheritta slice: {source: text, seed: margheritta slice, score: 1.0, marks: true, grade: 0.25}
  salt: {source: english_edges_partial, seed: food, score: 0.474, marks: true, path: [food, salt], grade: 0.25}
  rock shrimp tempura: {source: text, seed: rock shrimp tempura, score: 1.0, marks: true, grade: 0.25}
  expresso: {source: text, seed: expresso, score: 1.0, marks: true, grade: 0.25}
  accompaniment: {source: text, seed: accompaniment, score: 1.0, marks: true, grade: 0.2}
  sapphire: {source: text, seed: sapphire, score: 1.0, marks: true, grade: 0.25}
  pickles: {source: english_edges_partial, seed: food, score: 0.403, marks: true, path: [food, pickle], grade: 0.38}
  spreads: {source: text, seed: spreads, score: 1.0, marks: true, grade: 0.2}
  open kitchen: {source: text, seed: open kitchen, score: 1.0, marks: true, grade: 0.5}
  heaviness: {source: text, seed: heaviness, score: 1.0, marks: true, grade: 0.25}
  edamame: {source: text, seed: edamame, score: 1.0, marks: true, grade: 0.4}
  ambient: {source: text, seed: ambient, score: 1.0, marks: true, grade: 0.5}
  basil: {source: text, seed: basil, score: 1.0, marks: true, grade: 0.14}
  casserole: {source: english_edges_partial, seed: food, score: 0.475, marks: true, path: [food, casserole], grade: 0.2}
  back garden: {source: english_edges_partial, seed: place, score: 0.443, marks: true, path: [place, house, back
        garden], grade: 0.33}
  sitting area: {source: text, seed: sitting area, score: 1.0, marks: true, grade: 0.5}
  mirrors: {source: text, seed: mirrors, score: 1.0, marks: true, grade: 0.38}
  panchetta: {source: text, seed: panchetta, score: 1.0, marks: true, grade: 0.5}
  guacamole: {source: text, seed: guacamole, score: 1.0, marks: true, grade: 0.2}
  runned: {source: text, seed: runned, score: 1.0, marks: true, grade: 0.25}
  business operation: {source: text, seed: business operation, score: 1.0, marks: true, grade: 0.5}
  duck breast: {source: text, seed: duck breast, score: 1.0, marks: true, grade: 0.5}
  unisex bathroom: {source: text, seed: unisex bathroom, score: 1.0, marks: true, grade: 0.25}
  mussels: {source: text, seed: mussels, score: 1.0, marks: true, grade: 0.19}
  eggplant: {source: text, seed: eggplant, score: 1.0, marks: true, grade: 0.25}
  fat: {source: english_edges_partial, seed: food, score: 0.559, marks: true, path: [food, meat, fat], grade: 0.2}
  health: {source: english_edges_partial, seed: food, score: 0.508, marks: true, path: [food, body, health], grade: 0.25}
  calzones: {source: text, seed: calzones, score: 1.0, marks: true, grade: 0.33}
  japanese comfort: {source: text, seed: japanese comfort, score: 1.0, marks: true, grade: 0.25}
  swordfish: {source: text, seed: swordfish, score: 1.0, marks: true, grade: 0.38}
  downstairs lounge: {source: text, seed: downstairs lounge, score: 1.0, marks: true, grade: 0.5}
  smell: {source: english_edges_partial, seed: food, score: 0.425, marks: true, path: [food, cooking, smells], grade: 0.25}
  baluchi: {source: text, seed: baluchi, score: 1.0, marks: true, grade: 0.17}
  tramezzinis: {source: text, seed: tramezzinis, score: 1.0, marks: true, grade: 0.25}
  fruit: {source: english_edges_partial, seed: food, score: 0.6, marks: true, path: [food, fruit], grade: 0.2}
  dogs: {source: english_edges_partial, seed: food, score: 0.48, marks: true, path: [food, dog], grade: 0.25}
  TOASTING: {source: english_edges_partial, seed: food, score: 0.421, marks: true, path: [food, bread, toasting],
    grade: 0.5}
  Eye Grill: {source: text, seed: Eye Grill, score: 1.0, marks: true, grade: 0.25}
  grease: {source: text, seed: grease, score: 1.0, marks: true, grade: 0.25}
  cook: {source: english_edges_partial, seed: food, score: 0.551, marks: true, path: [food, cook], grade: 0.29}
  congestion: {source: text, seed: congestion, score: 1.0, marks: true, grade: 0.25}
  peanut butter: {source: english_edges_partial, seed: food, score: 0.514, marks: true, path: [food, peanut butter],
    grade: 0.25}
  lobster roll: {source: text, seed: lobster roll, score: 1.0, marks: true, grade: 0.38}
  cocktails: {source: text, seed: cocktails, score: 1.0, marks: true, grade: 0.14}
  wraps: {source: text, seed: wraps, score: 1.0, marks: true, grade: 0.5}
  champagne: {source: text, seed: champagne, score: 1.0, marks: true, grade: 0.14}
  plays: {source: text, seed: plays, score: 1.0, marks: true, grade: 0.17}
  buffet: {source: english_edges_partial, seed: restaurant, score: 0.665, marks: true, path: [restaurant, buffet],
    grade: 0.2}
  personal pans: {source: text, seed: personal pans, score: 1.0, marks: true, grade: 0.5}
  apppetizers: {source: text, seed: apppetizers, score: 1.0, marks: true, grade: 0.25}
  Edamame Puree: {source: text, seed: Edamame Puree, score: 1.0, marks: true, grade: 0.25}
  crab: {source: text, seed: crab, score: 1.0, marks: true, grade: 0.14}
  tan: {source: text, seed: tan, score: 1.0, marks: true, grade: 0.38}
  reuben sandwich: {source: text, seed: reuben sandwich, score: 1.0, marks: true, grade: 0.25}
  signs: {source: text, seed: signs, score: 1.0, marks: true, grade: 0.4}
  Mermaid Inn: {source: text, seed: Mermaid Inn, score: 1.0, marks: true, grade: 0.4}
  shrimp scampi: {source: text, seed: shrimp scampi, score: 1.0, marks: true, grade: 0.25}
  antipasti: {source: text, seed: antipasti, score: 1.0, marks: true, grade: 0.5}
  egg noodles: {source: text, seed: egg noodles, score: 1.0, marks: true, grade: 0.5}
  sesame noodles: {source: text, seed: sesame noodles, score: 1.0, marks: true, grade: 0.5}
  guizhou: {source: text, seed: guizhou, score: 1.0, marks: true, grade: 0.25}
  dress codes: {source: text, seed: dress codes, score: 1.0, marks: true, grade: 0.5}
  drumsticks: {source: text, seed: drumsticks, score: 1.0, marks: true, grade: 0.5}
  prix fixe: {source: text, seed: prix fixe, score: 1.0, marks: true, grade: 0.19}
  toons: {source: text, seed: toons, score: 1.0, marks: true, grade: 0.12}
  tiramisu: {source: text, seed: tiramisu, score: 1.0, marks: true, grade: 0.12}
  texture: {source: text, seed: texture, score: 1.0, marks: true, grade: 0.5}
  gyros: {source: text, seed: gyros, score: 1.0, marks: true, grade: 0.25}
  Battery Park: {source: text, seed: Battery Park, score: 1.0, marks: true, grade: 0.25}
  thalia: {source: text, seed: thalia, score: 1.0, marks: true, grade: 0.2}
  build: {source: text, seed: build, score: 1.0, marks: true, grade: 0.2}
  moules: {source: text, seed: moules, score: 1.0, marks: true, grade: 0.5}
  lobster ravioli: {source: text, seed: lobster ravioli, score: 1.0, marks: true, grade: 0.2}
  lasagna: {source: text, seed: lasagna, score: 1.0, marks: true, grade: 0.25}
  MSG: {source: text, seed: MSG, score: 1.0, marks: true, grade: 0.25}
  cobb: {source: text, seed: cobb, score: 1.0, marks: true, grade: 0.25}
  olives: {source: text, seed: olives, score: 1.0, marks: true, grade: 0.38}
  theater: {source: english_edges_partial, seed: place, score: 0.433, marks: true, path: [place, house, theater],
    grade: 0.14}
  noise level: {source: text, seed: noise level, score: 1.0, marks: true, grade: 0.5}
  prix: {source: text, seed: prix, score: 1.0, marks: true, grade: 0.25}
  yellowtail: {source: text, seed: yellowtail, score: 1.0, marks: true, grade: 0.5}
  ceviche mix: {source: text, seed: ceviche mix, score: 1.0, marks: true, grade: 0.25}
  banana: {source: english_edges_partial, seed: food, score: 0.491, marks: true, path: [food, banana], grade: 0.2}
  actors: {source: text, seed: actors, score: 1.0, marks: true, grade: 0.4}
  soho: {source: english_edges_partial, seed: place, score: 0.481, marks: true, path: [place, area, soho], grade: 0.17}
  avocado: {source: english_edges_partial, seed: food, score: 0.427, marks: true, path: [food, plant, avocado],
    grade: 0.38}
  traffic noise: {source: text, seed: traffic noise, score: 1.0, marks: true, grade: 0.25}
  restuarant: {source: text, seed: restuarant, score: 1.0, marks: true, grade: 0.25}
  beautification: {source: text, seed: beautification, score: 1.0, marks: true, grade: 0.25}
  iced tea: {source: text, seed: iced tea, score: 1.0, marks: true, grade: 0.25}
  french decour: {source: text, seed: french decour, score: 1.0, marks: true, grade: 0.5}
  ice: {source: english_edges_partial, seed: food, score: 0.469, marks: true, path: [food, water, ice], grade: 0.2}
  falafal: {source: text, seed: falafal, score: 1.0, marks: true, grade: 0.17}
  falafel: {source: text, seed: falafel, score: 1.0, marks: true, grade: 0.17}
  millennium roll: {source: text, seed: millennium roll, score: 1.0, marks: true, grade: 0.17}
  patis: {source: text, seed: patis, score: 1.0, marks: true, grade: 0.33}
  obv caviar: {source: text, seed: obv caviar, score: 1.0, marks: true, grade: 0.17}
  mayonaisse: {source: text, seed: mayonaisse, score: 1.0, marks: true, grade: 0.33}
  pork croquette sandwich: {source: text, seed: pork croquette sandwich, score: 1.0, marks: true, grade: 0.33}
  shu: {source: text, seed: shu, score: 1.0, marks: true, grade: 0.17}
  strength: {source: text, seed: strength, score: 1.0, marks: true, grade: 0.33}
  gelato: {source: text, seed: gelato, score: 1.0, marks: true, grade: 0.12}
  breakfast sandwiches: {source: text, seed: breakfast sandwiches, score: 1.0, marks: true, grade: 0.33}
  palak paneer: {source: text, seed: palak paneer, score: 1.0, marks: true, grade: 0.33}
  siam square: {source: text, seed: siam square, score: 1.0, marks: true, grade: 0.2}
  silverware: {source: english_edges_partial, seed: restaurant, score: 0.4, marks: true, path: [restaurant, silverware],
    grade: 0.33}
  knowledge: {source: text, seed: knowledge, score: 1.0, marks: true, grade: 0.1}
  ballato: {source: text, seed: ballato, score: 1.0, marks: true, grade: 0.25}
  mashed yukon potatoes: {source: text, seed: mashed yukon potatoes, score: 1.0, marks: true, grade: 0.33}
  digestive system: {source: text, seed: digestive system, score: 1.0, marks: true, grade: 0.33}
  portuguese cheese cart: {source: text, seed: portuguese cheese cart, score: 1.0, marks: true, grade: 0.33}
  display: {source: text, seed: display, score: 1.0, marks: true, grade: 0.2}
  kimchi: {source: text, seed: kimchi, score: 1.0, marks: true, grade: 0.17}
  honey bbq rib tips: {source: text, seed: honey bbq rib tips, score: 1.0, marks: true, grade: 0.33}
  health inspector: {source: text, seed: health inspector, score: 1.0, marks: true, grade: 0.17}
  shell crab sandwich: {source: text, seed: shell crab sandwich, score: 1.0, marks: true, grade: 0.17}
  candlelight: {source: text, seed: candlelight, score: 1.0, marks: true, grade: 0.17}
  croquette: {source: text, seed: croquette, score: 1.0, marks: true, grade: 0.17}
  cassuolet: {source: text, seed: cassuolet, score: 1.0, marks: true, grade: 0.17}
  stew: {source: english_edges_partial, seed: food, score: 0.515, marks: true, path: [food, potato, stews], grade: 0.12}
  slice joints: {source: text, seed: slice joints, score: 1.0, marks: true, grade: 0.33}
  sandwhiches: {source: text, seed: sandwhiches, score: 1.0, marks: true, grade: 0.17}
  heat: {source: english_edges_partial, seed: food, score: 0.483, marks: true, path: [food, heat], grade: 0.1}
  pad se-ew: {source: text, seed: pad se-ew, score: 1.0, marks: true, grade: 0.17}
  scallop roll: {source: text, seed: scallop roll, score: 1.0, marks: true, grade: 0.1}
  sesame chicken: {source: text, seed: sesame chicken, score: 1.0, marks: true, grade: 0.17}
  silken: {source: text, seed: silken, score: 1.0, marks: true, grade: 0.17}
  skin: {source: english_edges_partial, seed: friends, score: 0.4, marks: true, path: [friends, people, skin], grade: 0.33}
  portobello: {source: text, seed: portobello, score: 1.0, marks: true, grade: 0.17}
  pita: {source: text, seed: pita, score: 1.0, marks: true, grade: 0.33}
  hummus: {source: text, seed: hummus, score: 1.0, marks: true, grade: 0.33}
  octopus: {source: text, seed: octopus, score: 1.0, marks: true, grade: 0.33}
  spider rolls: {source: text, seed: spider rolls, score: 1.0, marks: true, grade: 0.33}
  clams: {source: text, seed: clams, score: 1.0, marks: true, grade: 0.1}
  perfume: {source: text, seed: perfume, score: 1.0, marks: true, grade: 0.17}
  caserole: {source: text, seed: caserole, score: 1.0, marks: true, grade: 0.33}
  truffle oil: {source: text, seed: truffle oil, score: 1.0, marks: true, grade: 0.17}
  gratuity: {source: text, seed: gratuity, score: 1.0, marks: true, grade: 0.17}
  greg: {source: text, seed: greg, score: 1.0, marks: true, grade: 0.17}
  sorbets: {source: text, seed: sorbets, score: 1.0, marks: true, grade: 0.12}
  architecture: {source: text, seed: architecture, score: 1.0, marks: true, grade: 0.33}
  vinegar-soaked: {source: text, seed: vinegar-soaked, score: 1.0, marks: true, grade: 0.17}
  shanghai: {source: text, seed: shanghai, score: 1.0, marks: true, grade: 0.25}
  vegetarian-friendly: {source: text, seed: vegetarian-friendly, score: 1.0, marks: true, grade: 0.17}
  grill: {source: english_edges_partial, seed: restaurant, score: 0.566, marks: true, path: [restaurant, grill],
    grade: 0.12}
  satay: {source: text, seed: satay, score: 1.0, marks: true, grade: 0.17}
  iced blended: {source: text, seed: iced blended, score: 1.0, marks: true, grade: 0.17}
  lasagnette: {source: text, seed: lasagnette, score: 1.0, marks: true, grade: 0.17}
  bacon: {source: english_edges_partial, seed: food, score: 0.502, marks: true, path: [food, egg, bacon], grade: 0.12}
  omlette: {source: text, seed: omlette, score: 1.0, marks: true, grade: 0.33}
  apples: {source: english_edges_partial, seed: food, score: 0.487, marks: true, path: [food, cooked, apples], grade: 0.1}
  sound: {source: english_edges_partial, seed: food, score: 0.437, marks: true, path: [food, fish, sound], grade: 0.1}
  chai tea: {source: text, seed: chai tea, score: 1.0, marks: true, grade: 0.33}
  portioins: {source: text, seed: portioins, score: 1.0, marks: true, grade: 0.33}
  atomosphere: {source: text, seed: atomosphere, score: 1.0, marks: true, grade: 0.33}
  black cod: {source: text, seed: black cod, score: 1.0, marks: true, grade: 0.12}
  odessa stew: {source: text, seed: odessa stew, score: 1.0, marks: true, grade: 0.17}
  kompot: {source: text, seed: kompot, score: 1.0, marks: true, grade: 0.33}
  back garden area: {source: text, seed: back garden area, score: 1.0, marks: true, grade: 0.33}
  tilapia: {source: text, seed: tilapia, score: 1.0, marks: true, grade: 0.17}
  bruscetta: {source: text, seed: bruscetta, score: 1.0, marks: true, grade: 0.33}
  engine: {source: english_edges_partial, seed: food, score: 0.419, marks: true, path: [food, energy, engine], grade: 0.17}
  model: {source: text, seed: model, score: 1.0, marks: true, grade: 0.12}
  deco: {source: text, seed: deco, score: 1.0, marks: true, grade: 0.33}
  tactics: {source: text, seed: tactics, score: 1.0, marks: true, grade: 0.17}
  amma: {source: text, seed: amma, score: 1.0, marks: true, grade: 0.1}
  chick peas: {source: text, seed: chick peas, score: 1.0, marks: true, grade: 0.17}
  dinning: {source: english_edges_partial, seed: restaurant, score: 0.435, marks: true, path: [restaurant, plate,
      dinning], grade: 0.17}
  meatball parm: {source: text, seed: meatball parm, score: 1.0, marks: true, grade: 0.33}
  pastry: {source: english_edges_partial, seed: food, score: 0.458, marks: true, path: [food, cake, pastries], grade: 0.17}
  lamb sandwhich: {source: text, seed: lamb sandwhich, score: 1.0, marks: true, grade: 0.17}
  black sesame mousse: {source: text, seed: black sesame mousse, score: 1.0, marks: true, grade: 0.17}
  matcha: {source: text, seed: matcha, score: 1.0, marks: true, grade: 0.17}
  blueberry: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, blueberries], grade: 0.17}
  cheesecake: {source: english_edges_partial, seed: restaurant, score: 0.423, marks: true, path: [restaurant, food,
      cheesecake], grade: 0.12}
  olive oil: {source: text, seed: olive oil, score: 1.0, marks: true, grade: 0.25}
  beef carpaachio: {source: text, seed: beef carpaachio, score: 1.0, marks: true, grade: 0.17}
  date spot: {source: text, seed: date spot, score: 1.0, marks: true, grade: 0.25}
  night scene: {source: text, seed: night scene, score: 1.0, marks: true, grade: 0.17}
  wintermelon: {source: text, seed: wintermelon, score: 1.0, marks: true, grade: 0.33}
  waiting area: {source: text, seed: waiting area, score: 1.0, marks: true, grade: 0.33}
  mozz cheese: {source: text, seed: mozz cheese, score: 1.0, marks: true, grade: 0.17}
  dough: {source: english_edges_partial, seed: food, score: 0.489, marks: true, path: [food, water, dough], grade: 0.17}
  flour: {source: english_edges_partial, seed: food, score: 0.48, marks: true, path: [food, bread, flour], grade: 0.17}
  ports: {source: english_edges_partial, seed: service, score: 0.409, marks: true, path: [service, military, port],
    grade: 0.33}
  alain ducasse: {source: text, seed: alain ducasse, score: 1.0, marks: true, grade: 0.1}
  sake collection: {source: text, seed: sake collection, score: 1.0, marks: true, grade: 0.33}
  chicken dinner: {source: text, seed: chicken dinner, score: 1.0, marks: true, grade: 0.33}
  taglierini: {source: text, seed: taglierini, score: 1.0, marks: true, grade: 0.17}
  truffles: {source: text, seed: truffles, score: 1.0, marks: true, grade: 0.12}
  wasabi: {source: text, seed: wasabi, score: 1.0, marks: true, grade: 0.17}
  chillis: {source: english_edges_partial, seed: food, score: 0.41, marks: true, path: [food, stew, chilli], grade: 0.12}
  green tea tempura: {source: text, seed: green tea tempura, score: 1.0, marks: true, grade: 0.17}
  soap: {source: english_edges_partial, seed: service, score: 0.412, marks: true, path: [service, company, soap],
    grade: 0.17}
  toaster: {source: english_edges_partial, seed: food, score: 0.411, marks: true, path: [food, bread, toaster],
    grade: 0.2}
  photos: {source: text, seed: photos, score: 1.0, marks: true, grade: 0.33}
  chinese style: {source: text, seed: chinese style, score: 1.0, marks: true, grade: 0.17}
  king: {source: text, seed: king, score: 1.0, marks: true, grade: 0.12}
  personality: {source: text, seed: personality, score: 1.0, marks: true, grade: 0.12}
  chili rating: {source: text, seed: chili rating, score: 1.0, marks: true, grade: 0.17}
  fire place: {source: text, seed: fire place, score: 1.0, marks: true, grade: 0.33}
  ac: {source: text, seed: ac, score: 1.0, marks: true, grade: 0.25}
  scents: {source: text, seed: scents, score: 1.0, marks: true, grade: 0.33}
  lunch buffet: {source: text, seed: lunch buffet, score: 1.0, marks: true, grade: 0.1}
  ravioli: {source: text, seed: ravioli, score: 1.0, marks: true, grade: 0.2}
  vinegar: {source: english_edges_partial, seed: food, score: 0.407, marks: true, path: [food, water, vinegar],
    grade: 0.12}
  spinach ravioli: {source: text, seed: spinach ravioli, score: 1.0, marks: true, grade: 0.17}
  gaskin: {source: text, seed: gaskin, score: 1.0, marks: true, grade: 0.17}
  pre-theater prix-fixe: {source: text, seed: pre-theater prix-fixe, score: 1.0, marks: true, grade: 0.17}
  spinach-vodka: {source: text, seed: spinach-vodka, score: 1.0, marks: true, grade: 0.17}
  egg mcmuffin sandwich: {source: text, seed: egg mcmuffin sandwich, score: 1.0, marks: true, grade: 0.17}
  milkshakes: {source: text, seed: milkshakes, score: 1.0, marks: true, grade: 0.33}
  kamikaze: {source: text, seed: kamikaze, score: 1.0, marks: true, grade: 0.33}
  dals: {source: text, seed: dals, score: 1.0, marks: true, grade: 0.17}
  hawaiian: {source: text, seed: hawaiian, score: 1.0, marks: true, grade: 0.17}
  saketini: {source: text, seed: saketini, score: 1.0, marks: true, grade: 0.33}
  stauff: {source: text, seed: stauff, score: 1.0, marks: true, grade: 0.17}
  nebbiolo: {source: text, seed: nebbiolo, score: 1.0, marks: true, grade: 0.17}
  key: {source: text, seed: key, score: 1.0, marks: true, grade: 0.12}
  oil-brushed: {source: text, seed: oil-brushed, score: 1.0, marks: true, grade: 0.17}
  performance: {source: text, seed: performance, score: 1.0, marks: true, grade: 0.1}
  eggplant parmesan: {source: text, seed: eggplant parmesan, score: 1.0, marks: true, grade: 0.25}
  meatsauce: {source: text, seed: meatsauce, score: 1.0, marks: true, grade: 0.17}
  bison: {source: text, seed: bison, score: 1.0, marks: true, grade: 0.25}
  citrus: {source: text, seed: citrus, score: 1.0, marks: true, grade: 0.17}
  vodka: {source: text, seed: vodka, score: 1.0, marks: true, grade: 0.17}
  dokebi: {source: text, seed: dokebi, score: 1.0, marks: true, grade: 0.1}
  pickels: {source: text, seed: pickels, score: 1.0, marks: true, grade: 0.33}
  raga: {source: text, seed: raga, score: 1.0, marks: true, grade: 0.17}
  mayonnaise: {source: text, seed: mayonnaise, score: 1.0, marks: true, grade: 0.33}
  walk-ins: {source: text, seed: walk-ins, score: 1.0, marks: true, grade: 0.1}
  quail: {source: text, seed: quail, score: 1.0, marks: true, grade: 0.17}
  duck confitte: {source: text, seed: duck confitte, score: 1.0, marks: true, grade: 0.33}
  flan: {source: text, seed: flan, score: 1.0, marks: true, grade: 0.17}
  sopaipillas: {source: text, seed: sopaipillas, score: 1.0, marks: true, grade: 0.17}
  waterbug: {source: text, seed: waterbug, score: 1.0, marks: true, grade: 0.33}
  kamasutra: {source: text, seed: kamasutra, score: 1.0, marks: true, grade: 0.17}
  yakitori: {source: text, seed: yakitori, score: 1.0, marks: true, grade: 0.17}
  folding chair: {source: text, seed: folding chair, score: 1.0, marks: true, grade: 0.33}
  baked clams octopus: {source: text, seed: baked clams octopus, score: 1.0, marks: true, grade: 0.17}
  jazz: {source: text, seed: jazz, score: 1.0, marks: true, grade: 0.1}
  milk ball gelato: {source: text, seed: milk ball gelato, score: 1.0, marks: true, grade: 0.17}
  comfort: {source: text, seed: comfort, score: 1.0, marks: true, grade: 0.17}
  companionship: {source: english_edges_partial, seed: friends, score: 0.463, marks: true, path: [friends, companionship],
    grade: 0.17}
  chicken parm: {source: text, seed: chicken parm, score: 1.0, marks: true, grade: 0.17}
  portobello mushrooms: {source: text, seed: portobello mushrooms, score: 1.0, marks: true, grade: 0.17}
  sliding doors: {source: text, seed: sliding doors, score: 1.0, marks: true, grade: 0.33}
  quacamole: {source: text, seed: quacamole, score: 1.0, marks: true, grade: 0.33}
  brahma: {source: text, seed: brahma, score: 1.0, marks: true, grade: 0.12}
  squid ink: {source: text, seed: squid ink, score: 1.0, marks: true, grade: 0.17}
  bistro fare: {source: text, seed: bistro fare, score: 1.0, marks: true, grade: 0.12}
  jazz brunch: {source: text, seed: jazz brunch, score: 1.0, marks: true, grade: 0.33}
  chilaquiles: {source: text, seed: chilaquiles, score: 1.0, marks: true, grade: 0.17}
  vegan: {source: text, seed: vegan, score: 1.0, marks: true, grade: 0.12}
  mens bathroom: {source: text, seed: mens bathroom, score: 1.0, marks: true, grade: 0.17}
  hint: {source: text, seed: hint, score: 1.0, marks: true, grade: 0.1}
  cocoa: {source: text, seed: cocoa, score: 1.0, marks: true, grade: 0.33}
  organza tent: {source: text, seed: organza tent, score: 1.0, marks: true, grade: 0.17}
  vanison: {source: text, seed: vanison, score: 1.0, marks: true, grade: 0.25}
  banana tower: {source: text, seed: banana tower, score: 1.0, marks: true, grade: 0.33}
  iron statue: {source: text, seed: iron statue, score: 1.0, marks: true, grade: 0.17}
  spring rolls: {source: text, seed: spring rolls, score: 1.0, marks: true, grade: 0.17}
  staples: {source: text, seed: staples, score: 1.0, marks: true, grade: 0.33}
  applebees: {source: text, seed: applebees, score: 1.0, marks: true, grade: 0.17}
  stairs: {source: text, seed: stairs, score: 1.0, marks: true, grade: 0.17}
  mirrored walls: {source: text, seed: mirrored walls, score: 1.0, marks: true, grade: 0.17}
  mirrored: {source: text, seed: mirrored, score: 1.0, marks: true, grade: 0.17}
  baba: {source: text, seed: baba, score: 1.0, marks: true, grade: 0.17}
  trimmings: {source: text, seed: trimmings, score: 1.0, marks: true, grade: 0.33}
  fettuccine: {source: english_edges_partial, seed: restaurant, score: 0.432, marks: true, path: [restaurant, food,
      fettuccine], grade: 0.12}
  alfredo: {source: text, seed: alfredo, score: 1.0, marks: true, grade: 0.17}
  chicken parmigiana: {source: text, seed: chicken parmigiana, score: 1.0, marks: true, grade: 0.17}
  turkey burgers: {source: text, seed: turkey burgers, score: 1.0, marks: true, grade: 0.33}
  cantinetta: {source: text, seed: cantinetta, score: 1.0, marks: true, grade: 0.17}
  fires: {source: text, seed: fires, score: 1.0, marks: true, grade: 0.12}
  boiling water: {source: text, seed: boiling water, score: 1.0, marks: true, grade: 0.33}
  canai: {source: text, seed: canai, score: 1.0, marks: true, grade: 0.17}
  mango: {source: english_edges_partial, seed: food, score: 0.413, marks: true, path: [food, vegetable, mango],
    grade: 0.1}
  dragon roll: {source: text, seed: dragon roll, score: 1.0, marks: true, grade: 0.12}
  francois: {source: text, seed: francois, score: 1.0, marks: true, grade: 0.17}
  pre-fix: {source: text, seed: pre-fix, score: 1.0, marks: true, grade: 0.17}
  falafel platters: {source: text, seed: falafel platters, score: 1.0, marks: true, grade: 0.33}
  potato balls: {source: text, seed: potato balls, score: 1.0, marks: true, grade: 0.33}
  makhani: {source: text, seed: makhani, score: 1.0, marks: true, grade: 0.33}
  korma: {source: text, seed: korma, score: 1.0, marks: true, grade: 0.17}
  nose: {source: text, seed: nose, score: 1.0, marks: true, grade: 0.1}
  insde table: {source: text, seed: insde table, score: 1.0, marks: true, grade: 0.33}
  duck noodles: {source: text, seed: duck noodles, score: 1.0, marks: true, grade: 0.33}
  megadeth: {source: text, seed: megadeth, score: 1.0, marks: true, grade: 0.17}
  banana pudding: {source: text, seed: banana pudding, score: 1.0, marks: true, grade: 0.33}
  oven: {source: english_edges_partial, seed: restaurant, score: 0.463, marks: true, path: [restaurant, oven], grade: 0.17}
  air conditioning: {source: text, seed: air conditioning, score: 1.0, marks: true, grade: 0.33}
  izakaya: {source: text, seed: izakaya, score: 1.0, marks: true, grade: 0.33}
  dip: {source: text, seed: dip, score: 1.0, marks: true, grade: 0.2}
  garlic shrimp: {source: text, seed: garlic shrimp, score: 1.0, marks: true, grade: 0.12}
  okra: {source: text, seed: okra, score: 1.0, marks: true, grade: 0.33}
  brulee: {source: text, seed: brulee, score: 1.0, marks: true, grade: 0.1}
  sugar: {source: english_edges_partial, seed: food, score: 0.519, marks: true, path: [food, sugar], grade: 0.33}
  harumi: {source: text, seed: harumi, score: 1.0, marks: true, grade: 0.17}
  trays: {source: english_edges_partial, seed: restaurant, score: 0.422, marks: true, path: [restaurant, plate,
      tray], grade: 0.25}
  alla: {source: text, seed: alla, score: 1.0, marks: true, grade: 0.1}
  thali: {source: text, seed: thali, score: 1.0, marks: true, grade: 0.17}
  jackel: {source: text, seed: jackel, score: 1.0, marks: true, grade: 0.17}
  indian fusion: {source: text, seed: indian fusion, score: 1.0, marks: true, grade: 0.17}
  restaraurant: {source: text, seed: restaraurant, score: 1.0, marks: true, grade: 0.33}
  metrazur: {source: text, seed: metrazur, score: 1.0, marks: true, grade: 0.17}
  terminal: {source: text, seed: terminal, score: 1.0, marks: true, grade: 0.17}
  roofdeck: {source: text, seed: roofdeck, score: 1.0, marks: true, grade: 0.33}
  frankenstein show: {source: text, seed: frankenstein show, score: 1.0, marks: true, grade: 0.33}
  potato spinach: {source: text, seed: potato spinach, score: 1.0, marks: true, grade: 0.17}
  gnocchi: {source: text, seed: gnocchi, score: 1.0, marks: true, grade: 0.12}
  jazz bands: {source: text, seed: jazz bands, score: 1.0, marks: true, grade: 0.17}
  icing: {source: text, seed: icing, score: 1.0, marks: true, grade: 0.2}
  cherry marscapone: {source: text, seed: cherry marscapone, score: 1.0, marks: true, grade: 0.17}
  lighting: {source: text, seed: lighting, score: 1.0, marks: true, grade: 0.33}
  shanghainese: {source: text, seed: shanghainese, score: 1.0, marks: true, grade: 0.17}
  corned beef: {source: text, seed: corned beef, score: 1.0, marks: true, grade: 0.2}
  fatty: {source: english_edges_partial, seed: food, score: 0.492, marks: true, path: [food, chicken, fatty], grade: 0.1}
  mashed potatoes: {source: english_edges_partial, seed: food, score: 0.487, marks: true, path: [food, potato, mashed
        potatoes], grade: 0.12}
  green beans: {source: english_edges_partial, seed: food, score: 0.483, marks: true, path: [food, pantry, green
        beans], grade: 0.33}
  anchovy: {source: text, seed: anchovy, score: 1.0, marks: true, grade: 0.17}
  nicoise: {source: text, seed: nicoise, score: 1.0, marks: true, grade: 0.17}
  lox spread: {source: text, seed: lox spread, score: 1.0, marks: true, grade: 0.12}
  noodle pudding: {source: text, seed: noodle pudding, score: 1.0, marks: true, grade: 0.17}
  garlic knots: {source: text, seed: garlic knots, score: 1.0, marks: true, grade: 0.33}
  pepperoni: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, pepperoni], grade: 0.17}
  meatballs: {source: english_edges_partial, seed: food, score: 0.414, marks: true, path: [food, dish, meatball],
    grade: 0.33}
  beans: {source: english_edges_partial, seed: food, score: 0.571, marks: true, path: [food, vegetable, beans],
    grade: 0.12}
  puke: {source: text, seed: puke, score: 1.0, marks: true, grade: 0.17}
  green walls: {source: text, seed: green walls, score: 1.0, marks: true, grade: 0.17}
  japanese tapas: {source: text, seed: japanese tapas, score: 1.0, marks: true, grade: 0.17}
  arugula: {source: text, seed: arugula, score: 1.0, marks: true, grade: 0.12}
  coconut juice: {source: text, seed: coconut juice, score: 1.0, marks: true, grade: 0.33}
  pineapple: {source: english_edges_partial, seed: food, score: 0.484, marks: true, path: [food, fruit, pineapple],
    grade: 0.33}
  glaze: {source: text, seed: glaze, score: 1.0, marks: true, grade: 0.17}
  ice water: {source: text, seed: ice water, score: 1.0, marks: true, grade: 0.33}
  tab: {source: text, seed: tab, score: 1.0, marks: true, grade: 0.33}
  qpr: {source: text, seed: qpr, score: 1.0, marks: true, grade: 0.33}
  braised: {source: text, seed: braised, score: 1.0, marks: true, grade: 0.17}
  rabbit: {source: english_edges_partial, seed: food, score: 0.401, marks: true, path: [food, rabbit], grade: 0.2}
  hookah: {source: text, seed: hookah, score: 1.0, marks: true, grade: 0.33}
  chew: {source: text, seed: chew, score: 1.0, marks: true, grade: 0.17}
  acidity: {source: text, seed: acidity, score: 1.0, marks: true, grade: 0.33}
  mussaman: {source: text, seed: mussaman, score: 1.0, marks: true, grade: 0.17}
  shanty: {source: text, seed: shanty, score: 1.0, marks: true, grade: 0.17}
  bibimbap: {source: text, seed: bibimbap, score: 1.0, marks: true, grade: 0.12}
  stone bowl: {source: text, seed: stone bowl, score: 1.0, marks: true, grade: 0.33}
  refills: {source: text, seed: refills, score: 1.0, marks: true, grade: 0.1}
  dakshin: {source: text, seed: dakshin, score: 1.0, marks: true, grade: 0.33}
  vanilla gelato: {source: text, seed: vanilla gelato, score: 1.0, marks: true, grade: 0.17}
  pot-stickers: {source: text, seed: pot-stickers, score: 1.0, marks: true, grade: 0.33}
  glechik-everything: {source: text, seed: glechik-everything, score: 1.0, marks: true, grade: 0.17}
  artisanal: {source: text, seed: artisanal, score: 1.0, marks: true, grade: 0.1}
  empenadas: {source: text, seed: empenadas, score: 1.0, marks: true, grade: 0.33}
  sangria: {source: text, seed: sangria, score: 1.0, marks: true, grade: 0.12}
  seabass: {source: text, seed: seabass, score: 1.0, marks: true, grade: 0.17}
  bones: {source: english_edges_partial, seed: food, score: 0.435, marks: true, path: [food, fish, bones], grade: 0.1}
  fluke: {source: text, seed: fluke, score: 1.0, marks: true, grade: 0.17}
  jalapeno-lime olive oil: {source: text, seed: jalapeno-lime olive oil, score: 1.0, marks: true, grade: 0.17}
  glechik: {source: text, seed: glechik, score: 1.0, marks: true, grade: 0.33}
  heights: {source: text, seed: heights, score: 1.0, marks: true, grade: 0.17}
  asparagus: {source: text, seed: asparagus, score: 1.0, marks: true, grade: 0.12}
  shell crab: {source: text, seed: shell crab, score: 1.0, marks: true, grade: 0.25}
  proportion: {source: text, seed: proportion, score: 1.0, marks: true, grade: 0.17}
  wheat crusted: {source: text, seed: wheat crusted, score: 1.0, marks: true, grade: 0.17}
  chicken lollipop: {source: text, seed: chicken lollipop, score: 1.0, marks: true, grade: 0.33}
  chilli chicken: {source: text, seed: chilli chicken, score: 1.0, marks: true, grade: 0.33}
  appointments: {source: text, seed: appointments, score: 1.0, marks: true, grade: 0.33}
  etched: {source: text, seed: etched, score: 1.0, marks: true, grade: 0.17}
  bella: {source: text, seed: bella, score: 1.0, marks: true, grade: 0.1}
  communications: {source: text, seed: communications, score: 1.0, marks: true, grade: 0.17}
  fit-out: {source: text, seed: fit-out, score: 1.0, marks: true, grade: 0.33}
  furnishings: {source: text, seed: furnishings, score: 1.0, marks: true, grade: 0.33}
  lay out: {source: text, seed: lay out, score: 1.0, marks: true, grade: 0.33}
  warmth: {source: text, seed: warmth, score: 1.0, marks: true, grade: 0.17}
  production: {source: english_edges_partial, seed: service, score: 0.44, marks: true, path: [service, work, production],
    grade: 0.17}
  fedeli: {source: text, seed: fedeli, score: 1.0, marks: true, grade: 0.12}
  vincenzo: {source: text, seed: vincenzo, score: 1.0, marks: true, grade: 0.17}
  roman: {source: text, seed: roman, score: 1.0, marks: true, grade: 0.17}
  paella: {source: text, seed: paella, score: 1.0, marks: true, grade: 0.17}
  rating: {source: text, seed: rating, score: 1.0, marks: true, grade: 0.25}
  credit card: {source: text, seed: credit card, score: 1.0, marks: true, grade: 0.2}
  nori-wrapped: {source: text, seed: nori-wrapped, score: 1.0, marks: true, grade: 0.17}
  olive cream cheese: {source: text, seed: olive cream cheese, score: 1.0, marks: true, grade: 0.33}
  takeout: {source: text, seed: takeout, score: 1.0, marks: true, grade: 0.25}
  charging: {source: text, seed: charging, score: 1.0, marks: true, grade: 0.12}
  barbecued: {source: text, seed: barbecued, score: 1.0, marks: true, grade: 0.33}
  herb mix: {source: text, seed: herb mix, score: 1.0, marks: true, grade: 0.17}
  michelin rating: {source: text, seed: michelin rating, score: 1.0, marks: true, grade: 0.33}
  alias: {source: text, seed: alias, score: 1.0, marks: true, grade: 0.17}
  chat: {source: english_edges_partial, seed: friends, score: 0.455, marks: true, path: [friends, talk, chat], grade: 0.17}
  happy hour: {source: text, seed: happy hour, score: 1.0, marks: true, grade: 0.2}
  cod roe: {source: text, seed: cod roe, score: 1.0, marks: true, grade: 0.17}
  cod: {source: text, seed: cod, score: 1.0, marks: true, grade: 0.17}
  base: {source: text, seed: base, score: 1.0, marks: true, grade: 0.1}
  contrast: {source: text, seed: contrast, score: 1.0, marks: true, grade: 0.17}
  simplicity: {source: text, seed: simplicity, score: 1.0, marks: true, grade: 0.17}
  moshphere: {source: text, seed: moshphere, score: 1.0, marks: true, grade: 0.17}
  humor: {source: text, seed: humor, score: 1.0, marks: true, grade: 0.17}
  bean source: {source: text, seed: bean source, score: 1.0, marks: true, grade: 0.17}
  black roasted: {source: text, seed: black roasted, score: 1.0, marks: true, grade: 0.17}
  lobster meat: {source: text, seed: lobster meat, score: 1.0, marks: true, grade: 0.33}
  energy: {source: english_edges_partial, seed: food, score: 0.451, marks: true, path: [food, energy], grade: 0.33}
  hamburger: {source: english_edges_partial, seed: food, score: 0.519, marks: true, path: [food, bread, hamburgers],
    grade: 0.2}
  attorney: {source: text, seed: attorney, score: 1.0, marks: true, grade: 0.17}
  tagline: {source: text, seed: tagline, score: 1.0, marks: true, grade: 0.17}
  crab cakes: {source: text, seed: crab cakes, score: 1.0, marks: true, grade: 0.25}
  spicing: {source: text, seed: spicing, score: 1.0, marks: true, grade: 0.17}
  basil slice: {source: text, seed: basil slice, score: 1.0, marks: true, grade: 0.33}
  pinot: {source: text, seed: pinot, score: 1.0, marks: true, grade: 0.17}
  focus: {source: text, seed: focus, score: 1.0, marks: true, grade: 0.12}
  prestige: {source: text, seed: prestige, score: 1.0, marks: true, grade: 0.17}
  foie gras: {source: text, seed: foie gras, score: 1.0, marks: true, grade: 0.25}
  sake martini: {source: text, seed: sake martini, score: 1.0, marks: true, grade: 0.33}
  tuscan: {source: text, seed: tuscan, score: 1.0, marks: true, grade: 0.17}
  brisket: {source: english_edges_partial, seed: food, score: 0.488, marks: true, path: [food, brisket], grade: 0.33}
  wings: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, chicken, wings], grade: 0.25}
  paneer: {source: english_edges_partial, seed: food, score: 0.409, marks: true, path: [food, cheese, paneer], grade: 0.17}
  lamb vindaloo: {source: text, seed: lamb vindaloo, score: 1.0, marks: true, grade: 0.17}
  nar: {source: text, seed: nar, score: 1.0, marks: true, grade: 0.17}
  paint: {source: text, seed: paint, score: 1.0, marks: true, grade: 0.17}
  potato chips: {source: english_edges_partial, seed: food, score: 0.469, marks: true, path: [food, potato chip],
    grade: 0.17}
  red curry: {source: text, seed: red curry, score: 1.0, marks: true, grade: 0.33}
  marinara: {source: text, seed: marinara, score: 1.0, marks: true, grade: 0.17}
  mozzarella: {source: english_edges_partial, seed: food, score: 0.431, marks: true, path: [food, cow, mozzarella],
    grade: 0.1}
  turnover: {source: text, seed: turnover, score: 1.0, marks: true, grade: 0.12}
  community service: {source: english_edges_partial, seed: service, score: 0.742, marks: true, path: [service, community
        service], grade: 0.71}
  lunch meat: {source: english_edges_partial, seed: food, score: 0.628, marks: true, path: [food, lunch meat], grade: 0.43}
  eating dinner: {source: english_edges_partial, seed: food, score: 0.617, marks: true, path: [food, eating dinner],
    grade: 0.43}
  fast food restaurant: {source: english_edges_partial, seed: restaurant, score: 0.613, marks: true, path: [restaurant,
      food, fast food restaurant], grade: 0.42}
  eating in restaurant: {source: english_edges_partial, seed: restaurant, score: 0.613, marks: true, path: [restaurant,
      food, eating in restaurant], grade: 0.42}
  eat in restaurant: {source: english_edges_partial, seed: restaurant, score: 0.613, marks: true, path: [restaurant,
      food, eat in restaurant], grade: 0.42}
  waitering: {source: english_edges_partial, seed: restaurant, score: 0.613, marks: true, path: [restaurant, food,
      waitering], grade: 0.42}
  hunger: {source: english_edges_partial, seed: food, score: 0.601, marks: true, path: [food, hunger], grade: 0.41}
  buying food: {source: english_edges_partial, seed: food, score: 0.601, marks: true, path: [food, hunger, buying
        food], grade: 0.41}
  market: {source: english_edges_partial, seed: prices, score: 0.596, marks: true, path: [prices, market], grade: 0.53}
  natural food: {source: english_edges_partial, seed: food, score: 0.595, marks: true, path: [food, natural food],
    grade: 0.41}
  breakfast bar: {source: english_edges_partial, seed: restaurant, score: 0.583, marks: true, path: [restaurant,
      food, breakfast bar], grade: 0.4}
  dinner table: {source: english_edges_partial, seed: restaurant, score: 0.58, marks: true, path: [restaurant, food,
      dinner table], grade: 0.4}
  eat dinner: {source: english_edges_partial, seed: food, score: 0.578, marks: true, path: [food, eat dinner], grade: 0.4}
  eating breakfast: {source: english_edges_partial, seed: food, score: 0.573, marks: true, path: [food, eating breakfast],
    grade: 0.4}
  ice cream: {source: english_edges_partial, seed: food, score: 0.57, marks: true, path: [food, ice cream], grade: 0.39}
  cheeseburger: {source: english_edges_partial, seed: restaurant, score: 0.555, marks: true, path: [restaurant,
      food, cheeseburger], grade: 0.38}
  satisfying hunger: {source: english_edges_partial, seed: food, score: 0.552, marks: true, path: [food, eating
        dinner, satisfying hunger], grade: 0.38}
  foodstuff: {source: english_edges_partial, seed: food, score: 0.551, marks: true, path: [food, foodstuff], grade: 0.38}
  canned food: {source: english_edges_partial, seed: food, score: 0.551, marks: true, path: [food, foodstuff, canned
        food], grade: 0.38}
  feed: {source: english_edges_partial, seed: food, score: 0.549, marks: true, path: [food, feed], grade: 0.38}
  cook meal: {source: english_edges_partial, seed: food, score: 0.549, marks: true, path: [food, cook meal], grade: 0.38}
  fuel: {source: english_edges_partial, seed: food, score: 0.548, marks: true, path: [food, fuel], grade: 0.38}
  seller: {source: english_edges_partial, seed: prices, score: 0.547, marks: true, path: [prices, market, seller],
    grade: 0.49}
  selling: {source: english_edges_partial, seed: prices, score: 0.544, marks: true, path: [prices, selling], grade: 0.48}
  sustenance: {source: english_edges_partial, seed: food, score: 0.543, marks: true, path: [food, sustenance], grade: 0.37}
  cooker: {source: english_edges_partial, seed: food, score: 0.542, marks: true, path: [food, cooker], grade: 0.37}
  clean eating: {source: english_edges_partial, seed: food, score: 0.542, marks: true, path: [food, clean eating],
    grade: 0.37}
  pantry: {source: english_edges_partial, seed: food, score: 0.541, marks: true, path: [food, pantry], grade: 0.37}
  store food: {source: english_edges_partial, seed: food, score: 0.541, marks: true, path: [food, pantry, store
        food], grade: 0.37}
  stocked with food: {source: english_edges_partial, seed: food, score: 0.541, marks: true, path: [food, pantry,
      stocked with food], grade: 0.37}
  cereal: {source: english_edges_partial, seed: food, score: 0.539, marks: true, path: [food, cereal], grade: 0.37}
  having lunch: {source: english_edges_partial, seed: food, score: 0.536, marks: true, path: [food, having lunch],
    grade: 0.37}
  less hungry: {source: english_edges_partial, seed: food, score: 0.536, marks: true, path: [food, having lunch,
      less hungry], grade: 0.37}
  chef salad: {source: english_edges_partial, seed: restaurant, score: 0.535, marks: true, path: [restaurant, food,
      chef salad], grade: 0.37}
  cans of food: {source: english_edges_partial, seed: food, score: 0.533, marks: true, path: [food, pantry, cans
        of food], grade: 0.37}
  demand: {source: english_edges_partial, seed: prices, score: 0.533, marks: true, path: [prices, market, demand],
    grade: 0.47}
  baked goods: {source: english_edges_partial, seed: food, score: 0.532, marks: true, path: [food, baked goods],
    grade: 0.37}
  keeping food organized: {source: english_edges_partial, seed: food, score: 0.53, marks: true, path: [food, pantry,
      keeping food organized], grade: 0.37}
  please hungry: {source: english_edges_partial, seed: food, score: 0.529, marks: true, path: [food, please hungry],
    grade: 0.37}
  eating lunch: {source: english_edges_partial, seed: food, score: 0.525, marks: true, path: [food, eating lunch],
    grade: 0.36}
  satisfy hunger: {source: english_edges_partial, seed: food, score: 0.525, marks: true, path: [food, eating lunch,
      satisfy hunger], grade: 0.36}
  store food items: {source: english_edges_partial, seed: food, score: 0.524, marks: true, path: [food, pantry,
      store food items], grade: 0.36}
  releiving hunger: {source: english_edges_partial, seed: food, score: 0.524, marks: true, path: [food, eating lunch,
      releiving hunger], grade: 0.36}
  eyeservice: {source: english_edges_partial, seed: service, score: 0.523, marks: true, path: [service, eyeservice],
    grade: 0.5}
  cooking dinner: {source: english_edges_partial, seed: restaurant, score: 0.523, marks: true, path: [restaurant,
      food, cooking dinner], grade: 0.36}
  both salad and pizza: {source: english_edges_partial, seed: food, score: 0.522, marks: true, path: [food, both
        salad and pizza], grade: 0.36}
  starvation: {source: english_edges_partial, seed: food, score: 0.522, marks: true, path: [food, hunger, starvation],
    grade: 0.36}
  keep food cool: {source: english_edges_partial, seed: food, score: 0.518, marks: true, path: [food, pantry, keep
        food cool], grade: 0.36}
  maintenance: {source: english_edges_partial, seed: service, score: 0.516, marks: true, path: [service, maintenance],
    grade: 0.5}
  body: {source: english_edges_partial, seed: food, score: 0.515, marks: true, path: [food, body], grade: 0.36}
  preserved foods: {source: english_edges_partial, seed: food, score: 0.512, marks: true, path: [food, pantry, preserved
        foods], grade: 0.35}
  resturant: {source: english_edges_partial, seed: restaurant, score: 0.511, marks: true, path: [restaurant, food,
      resturant], grade: 0.35}
  military: {source: english_edges_partial, seed: service, score: 0.509, marks: true, path: [service, military],
    grade: 0.49}
  unit: {source: english_edges_partial, seed: service, score: 0.509, marks: true, path: [service, military, unit],
    grade: 0.49}
  service cap: {source: english_edges_partial, seed: service, score: 0.509, marks: true, path: [service, military,
      service cap], grade: 0.49}
  sliced bread: {source: english_edges_partial, seed: food, score: 0.505, marks: true, path: [food, sliced bread],
    grade: 0.35}
  flesh: {source: english_edges_partial, seed: food, score: 0.504, marks: true, path: [food, flesh], grade: 0.35}
  content: {source: english_edges_partial, seed: food, score: 0.504, marks: true, path: [food, content], grade: 0.35}
  canned goods: {source: english_edges_partial, seed: food, score: 0.504, marks: true, path: [food, pantry, canned
        goods], grade: 0.35}
  valuable: {source: english_edges_partial, seed: prices, score: 0.504, marks: true, path: [prices, valuable], grade: 0.45}
  dairy: {source: english_edges_partial, seed: food, score: 0.497, marks: true, path: [food, dairy], grade: 0.34}
  harvest: {source: english_edges_partial, seed: food, score: 0.495, marks: true, path: [food, harvest], grade: 0.34}
  supper: {source: english_edges_partial, seed: restaurant, score: 0.495, marks: true, path: [restaurant, food,
      supper], grade: 0.34}
  yogurt: {source: english_edges_partial, seed: food, score: 0.494, marks: true, path: [food, yogurt], grade: 0.34}
  leftovers: {source: english_edges_partial, seed: food, score: 0.493, marks: true, path: [food, leftovers], grade: 0.34}
  black market: {source: english_edges_partial, seed: prices, score: 0.49, marks: true, path: [prices, market, black
        market], grade: 0.44}
  home fries: {source: english_edges_partial, seed: food, score: 0.489, marks: true, path: [food, home fries], grade: 0.34}
  mission: {source: english_edges_partial, seed: service, score: 0.489, marks: true, path: [service, mission], grade: 0.47}
  tiger bread: {source: english_edges_partial, seed: food, score: 0.488, marks: true, path: [food, tiger bread],
    grade: 0.34}
  potato bread: {source: english_edges_partial, seed: food, score: 0.486, marks: true, path: [food, potato bread],
    grade: 0.34}
  confection: {source: english_edges_partial, seed: food, score: 0.485, marks: true, path: [food, confection], grade: 0.33}
  banana bread: {source: english_edges_partial, seed: food, score: 0.482, marks: true, path: [food, banana bread],
    grade: 0.33}
  trading: {source: english_edges_partial, seed: prices, score: 0.482, marks: true, path: [prices, market, trading],
    grade: 0.43}
  flavour: {source: english_edges_partial, seed: food, score: 0.481, marks: true, path: [food, flavour], grade: 0.33}
  plate lunch: {source: english_edges_partial, seed: food, score: 0.481, marks: true, path: [food, salad, plate
        lunch], grade: 0.33}
  meat offering: {source: english_edges_partial, seed: food, score: 0.479, marks: true, path: [food, meat offering],
    grade: 0.33}
  pantrylike: {source: english_edges_partial, seed: food, score: 0.479, marks: true, path: [food, pantry, pantrylike],
    grade: 0.33}
  valuation: {source: english_edges_partial, seed: prices, score: 0.477, marks: true, path: [prices, valuation],
    grade: 0.42}
  potato salad: {source: english_edges_partial, seed: food, score: 0.474, marks: true, path: [food, potato salad],
    grade: 0.33}
  gingerbread: {source: english_edges_partial, seed: food, score: 0.473, marks: true, path: [food, gingerbread],
    grade: 0.33}
  science: {source: english_edges_partial, seed: food, score: 0.472, marks: true, path: [food, body, science], grade: 0.33}
  german pizza: {source: english_edges_partial, seed: restaurant, score: 0.472, marks: true, path: [restaurant,
      food, german pizza], grade: 0.33}
  valued: {source: english_edges_partial, seed: prices, score: 0.472, marks: true, path: [prices, valuable, valued],
    grade: 0.42}
  eating utensils: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, eating dinner,
      eating utensils], grade: 0.32}
  bowl of soup: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, bowl
        of soup], grade: 0.32}
  serving dish: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, serving
        dish], grade: 0.32}
  spoon bread: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, spoon
        bread], grade: 0.32}
  spoon fed: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, spoon fed],
    grade: 0.32}
  spoon feed: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, spoon feed],
    grade: 0.32}
  eating ice cream: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, eating
        ice cream], grade: 0.32}
  eating soup: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, eating
        soup], grade: 0.32}
  cooking or eating utensil: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food,
      spoon, cooking or eating utensil], grade: 0.32}
  needed when eating meal: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon,
      needed when eating meal], grade: 0.32}
  eating cereal: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, eating
        cereal], grade: 0.32}
  scooping food: {source: english_edges_partial, seed: food, score: 0.471, marks: true, path: [food, spoon, scooping
        food], grade: 0.32}
  reduced hunger: {source: english_edges_partial, seed: food, score: 0.466, marks: true, path: [food, having lunch,
      reduced hunger], grade: 0.32}
  baked beans: {source: english_edges_partial, seed: food, score: 0.465, marks: true, path: [food, baked beans],
    grade: 0.32}
  premium: {source: english_edges_partial, seed: prices, score: 0.465, marks: true, path: [prices, value, premium],
    grade: 0.35}
  fruitage: {source: english_edges_partial, seed: food, score: 0.46, marks: true, path: [food, crop, fruitage],
    grade: 0.32}
  porridge: {source: english_edges_partial, seed: food, score: 0.459, marks: true, path: [food, porridge], grade: 0.32}
  reducing hunger: {source: english_edges_partial, seed: food, score: 0.459, marks: true, path: [food, eating dinner,
      reducing hunger], grade: 0.32}
  dishware: {source: english_edges_partial, seed: restaurant, score: 0.459, marks: true, path: [restaurant, food,
      dishware], grade: 0.32}
  nice to eat: {source: english_edges_partial, seed: food, score: 0.458, marks: true, path: [food, nice to eat],
    grade: 0.32}
  lot of canned foods: {source: english_edges_partial, seed: food, score: 0.458, marks: true, path: [food, pantry,
      lot of canned foods], grade: 0.32}
  advertisement: {source: english_edges_partial, seed: service, score: 0.458, marks: true, path: [service, advertisement],
    grade: 0.44}
  wholesale: {source: english_edges_partial, seed: prices, score: 0.458, marks: true, path: [prices, selling, wholesale],
    grade: 0.41}
  feed animals: {source: english_edges_partial, seed: food, score: 0.457, marks: true, path: [food, feed animals],
    grade: 0.32}
  human being: {source: english_edges_partial, seed: food, score: 0.456, marks: true, path: [food, body, human being],
    grade: 0.31}
  soup spoon: {source: english_edges_partial, seed: food, score: 0.456, marks: true, path: [food, spoon, soup spoon],
    grade: 0.31}
  employment: {source: english_edges_partial, seed: service, score: 0.454, marks: true, path: [service, employment],
    grade: 0.44}
  vendors: {source: english_edges_partial, seed: prices, score: 0.454, marks: true, path: [prices, market, vendors],
    grade: 0.4}
  fridge: {source: english_edges_partial, seed: food, score: 0.453, marks: true, path: [food, fridge], grade: 0.31}
  almond: {source: english_edges_partial, seed: food, score: 0.453, marks: true, path: [food, plant, almond], grade: 0.31}
  chocolate pie: {source: english_edges_partial, seed: food, score: 0.453, marks: true, path: [food, fridge, chocolate
        pie], grade: 0.31}
  cool food: {source: english_edges_partial, seed: food, score: 0.453, marks: true, path: [food, fridge, cool food],
    grade: 0.31}
  monkey bread: {source: english_edges_partial, seed: food, score: 0.452, marks: true, path: [food, monkey bread],
    grade: 0.31}
  breadbasket: {source: english_edges_partial, seed: restaurant, score: 0.452, marks: true, path: [restaurant, food,
      breadbasket], grade: 0.31}
  famine: {source: english_edges_partial, seed: food, score: 0.451, marks: true, path: [food, famine], grade: 0.31}
  throat: {source: english_edges_partial, seed: food, score: 0.451, marks: true, path: [food, body, throat], grade: 0.31}
  language: {source: english_edges_partial, seed: food, score: 0.451, marks: true, path: [food, body, language],
    grade: 0.31}
  canned fruit: {source: english_edges_partial, seed: food, score: 0.451, marks: true, path: [food, pantry, canned
        fruit], grade: 0.31}
  standard fare: {source: english_edges_partial, seed: prices, score: 0.451, marks: true, path: [prices, standard
        fare], grade: 0.4}
  use to eat soup: {source: english_edges_partial, seed: food, score: 0.45, marks: true, path: [food, spoon, use
        to eat soup], grade: 0.31}
  freezer: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, freezer], grade: 0.31}
  bought at grocery: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, bought
        at grocery], grade: 0.31}
  cannabis: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, plant, cannabis],
    grade: 0.31}
  raw meat: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, freezer, raw meat],
    grade: 0.31}
  frozen dinner: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, freezer, frozen
        dinner], grade: 0.31}
  frozen fruits: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, freezer, frozen
        fruits], grade: 0.31}
  frozen meat: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, freezer, frozen
        meat], grade: 0.31}
  tv dinner: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, freezer, tv dinner],
    grade: 0.31}
  yoghurt: {source: english_edges_partial, seed: food, score: 0.449, marks: true, path: [food, freezer, yoghurt],
    grade: 0.31}
  irish stew: {source: english_edges_partial, seed: food, score: 0.448, marks: true, path: [food, irish stew], grade: 0.31}
  flatbread: {source: english_edges_partial, seed: food, score: 0.448, marks: true, path: [food, flatbread], grade: 0.31}
  waffles: {source: english_edges_partial, seed: food, score: 0.448, marks: true, path: [food, fridge, waffles],
    grade: 0.31}
  frozen vegetables: {source: english_edges_partial, seed: food, score: 0.448, marks: true, path: [food, freezer,
      frozen vegetables], grade: 0.31}
  retail: {source: english_edges_partial, seed: prices, score: 0.447, marks: true, path: [prices, selling, retail],
    grade: 0.4}
  breadfruit: {source: english_edges_partial, seed: food, score: 0.445, marks: true, path: [food, plant, breadfruit],
    grade: 0.31}
  payment: {source: english_edges_partial, seed: prices, score: 0.445, marks: true, path: [prices, payment], grade: 0.4}
  wood: {source: english_edges_partial, seed: food, score: 0.443, marks: true, path: [food, plant, wood], grade: 0.31}
  chafing dish: {source: english_edges_partial, seed: restaurant, score: 0.443, marks: true, path: [restaurant,
      food, chafing dish], grade: 0.31}
  bread basket: {source: english_edges_partial, seed: food, score: 0.442, marks: true, path: [food, breadbasket,
      bread basket], grade: 0.3}
  tobacco: {source: english_edges_partial, seed: food, score: 0.44, marks: true, path: [food, plant, tobacco], grade: 0.3}
  overeating: {source: english_edges_partial, seed: food, score: 0.44, marks: true, path: [food, eating breakfast,
      overeating], grade: 0.3}
  ramen: {source: english_edges_partial, seed: food, score: 0.439, marks: true, path: [food, ramen], grade: 0.3}
  dry goods: {source: english_edges_partial, seed: food, score: 0.439, marks: true, path: [food, pantry, dry goods],
    grade: 0.3}
  refrigerators: {source: english_edges_partial, seed: food, score: 0.438, marks: true, path: [food, refrigerators],
    grade: 0.3}
  volunteer: {source: english_edges_partial, seed: service, score: 0.438, marks: true, path: [service, volunteer],
    grade: 0.42}
  war: {source: english_edges_partial, seed: service, score: 0.438, marks: true, path: [service, military, war],
    grade: 0.42}
  serviceman: {source: english_edges_partial, seed: service, score: 0.438, marks: true, path: [service, volunteer,
      serviceman], grade: 0.42}
  pretzel: {source: english_edges_partial, seed: food, score: 0.437, marks: true, path: [food, pretzel], grade: 0.3}
  spending money: {source: english_edges_partial, seed: food, score: 0.437, marks: true, path: [food, having lunch,
      spending money], grade: 0.3}
  commerce: {source: english_edges_partial, seed: prices, score: 0.437, marks: true, path: [prices, payment, commerce],
    grade: 0.39}
  resale: {source: english_edges_partial, seed: prices, score: 0.437, marks: true, path: [prices, selling, resale],
    grade: 0.39}
  commodity: {source: english_edges_partial, seed: prices, score: 0.437, marks: true, path: [prices, valuable, commodity],
    grade: 0.39}
  cow: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, cow], grade: 0.3}
  cornbread: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, cornbread], grade: 0.3}
  feed lot: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, cow, feed lot],
    grade: 0.3}
  hamburger meat: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, cow, hamburger
        meat], grade: 0.3}
  meat grinder: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, cow, meat grinder],
    grade: 0.3}
  cow's milk: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, cow, cow's milk],
    grade: 0.3}
  fasting: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, hunger, fasting],
    grade: 0.3}
  box of cereal: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, pantry, box
        of cereal], grade: 0.3}
  clean dishes: {source: english_edges_partial, seed: food, score: 0.436, marks: true, path: [food, cook meal, clean
        dishes], grade: 0.3}
  harvester: {source: english_edges_partial, seed: food, score: 0.435, marks: true, path: [food, harvest, harvester],
    grade: 0.3}
  rice cooker: {source: english_edges_partial, seed: food, score: 0.435, marks: true, path: [food, cooker, rice
        cooker], grade: 0.3}
  have energy: {source: english_edges_partial, seed: food, score: 0.434, marks: true, path: [food, eating breakfast,
      have energy], grade: 0.3}
  hair: {source: english_edges_partial, seed: food, score: 0.433, marks: true, path: [food, hair], grade: 0.3}
  frozen pizza: {source: english_edges_partial, seed: food, score: 0.433, marks: true, path: [food, freezer, frozen
        pizza], grade: 0.3}
  basket: {source: english_edges_partial, seed: restaurant, score: 0.433, marks: true, path: [restaurant, food,
      basket], grade: 0.3}
  prevent starvation: {source: english_edges_partial, seed: food, score: 0.432, marks: true, path: [food, prevent
        starvation], grade: 0.3}
  black pepper: {source: english_edges_partial, seed: food, score: 0.432, marks: true, path: [food, plant, black
        pepper], grade: 0.3}
  crispbread: {source: english_edges_partial, seed: food, score: 0.431, marks: true, path: [food, crispbread], grade: 0.3}
  doughnut: {source: english_edges_partial, seed: food, score: 0.43, marks: true, path: [food, doughnut], grade: 0.3}
  sickness: {source: english_edges_partial, seed: food, score: 0.43, marks: true, path: [food, having lunch, sickness],
    grade: 0.3}
  stove: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, stove], grade: 0.3}
  watermelon: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, plant, watermelon],
    grade: 0.3}
  chocolate pudding: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, fridge,
      chocolate pudding], grade: 0.3}
  white goods: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, stove, white
        goods], grade: 0.3}
  cooking place: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, stove, cooking
        place], grade: 0.3}
  cook and heat food: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, stove,
      cook and heat food], grade: 0.3}
  warming food: {source: english_edges_partial, seed: food, score: 0.429, marks: true, path: [food, stove, warming
        food], grade: 0.3}
  nectar: {source: english_edges_partial, seed: food, score: 0.428, marks: true, path: [food, nectar], grade: 0.3}
  pants: {source: english_edges_partial, seed: food, score: 0.428, marks: true, path: [food, body, pants], grade: 0.3}
  culture: {source: english_edges_partial, seed: food, score: 0.428, marks: true, path: [food, body, culture], grade: 0.3}
  wooden spoon: {source: english_edges_partial, seed: food, score: 0.428, marks: true, path: [food, spoon, wooden
        spoon], grade: 0.3}
  hold groceries: {source: english_edges_partial, seed: food, score: 0.428, marks: true, path: [food, basket, hold
        groceries], grade: 0.3}
  basketing: {source: english_edges_partial, seed: food, score: 0.428, marks: true, path: [food, basket, basketing],
    grade: 0.3}
  frozen turkey: {source: english_edges_partial, seed: food, score: 0.428, marks: true, path: [food, freezer, frozen
        turkey], grade: 0.3}
  utility: {source: english_edges_partial, seed: service, score: 0.428, marks: true, path: [service, utility], grade: 0.41}
  serviceability: {source: english_edges_partial, seed: service, score: 0.428, marks: true, path: [service, utility,
      serviceability], grade: 0.41}
  japanese pizza: {source: english_edges_partial, seed: restaurant, score: 0.428, marks: true, path: [restaurant,
      food, japanese pizza], grade: 0.3}
  approach: {source: english_edges_partial, seed: service, score: 0.426, marks: true, path: [service, military,
      approach], grade: 0.41}
  sellout: {source: english_edges_partial, seed: prices, score: 0.422, marks: true, path: [prices, selling, sellout],
    grade: 0.38}
  mail: {source: english_edges_partial, seed: service, score: 0.421, marks: true, path: [service, mail], grade: 0.4}
  adverts: {source: english_edges_partial, seed: service, score: 0.421, marks: true, path: [service, mail, adverts],
    grade: 0.4}
  platform: {source: english_edges_partial, seed: service, score: 0.419, marks: true, path: [service, military,
      platform], grade: 0.4}
  minister: {source: english_edges_partial, seed: service, score: 0.414, marks: true, path: [service, minister],
    grade: 0.4}
  government: {source: english_edges_partial, seed: service, score: 0.414, marks: true, path: [service, minister,
      government], grade: 0.4}
  field: {source: english_edges_partial, seed: service, score: 0.412, marks: true, path: [service, military, field],
    grade: 0.4}
  attempt: {source: english_edges_partial, seed: service, score: 0.411, marks: true, path: [service, activity, attempt],
    grade: 0.39}
  token: {source: english_edges_partial, seed: service, score: 0.409, marks: true, path: [service, payment, token],
    grade: 0.39}
  subscription: {source: english_edges_partial, seed: service, score: 0.409, marks: true, path: [service, payment,
      subscription], grade: 0.39}
  solicit: {source: english_edges_partial, seed: service, score: 0.409, marks: true, path: [service, payment, solicit],
    grade: 0.39}
  mailing: {source: english_edges_partial, seed: service, score: 0.409, marks: true, path: [service, mail, mailing],
    grade: 0.39}
  merchant: {source: english_edges_partial, seed: prices, score: 0.408, marks: true, path: [prices, selling, merchant],
    grade: 0.36}
  underpay: {source: english_edges_partial, seed: prices, score: 0.408, marks: true, path: [prices, value, underpay],
    grade: 0.31}
  helpfulness: {source: english_edges_partial, seed: service, score: 0.407, marks: true, path: [service, utility,
      helpfulness], grade: 0.39}
  workful: {source: english_edges_partial, seed: service, score: 0.402, marks: true, path: [service, activity, workful],
    grade: 0.39}
  package: {source: english_edges_partial, seed: service, score: 0.402, marks: true, path: [service, mail, package],
    grade: 0.39}
  message: {source: english_edges_partial, seed: service, score: 0.401, marks: true, path: [service, mail, message],
    grade: 0.38}
  income: {source: english_edges_partial, seed: prices, score: 0.401, marks: true, path: [prices, payment, income],
    grade: 0.36}
  training: {source: english_edges_partial, seed: service, score: 0.4, marks: true, path: [service, activity, training],
    grade: 0.38}
