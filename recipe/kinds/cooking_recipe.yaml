locales: [en_US, en_GB, en_AU]

words:
  # Name, course, oven in °C, ingredients as name, amount and unit, steps, garnish, something left out
  dishes:
    en:
      - [Red Lentil Soup, soup, 0, [[red lentils, 250, g], [carrots, 2, ""], [ground cumin, 1, tsp], [vegetable stock, 1.5, l], [olive oil, 2, tbsp]], [Soften the vegetables in the oil, Add everything else and simmer, Blend until smooth], parsley, cream]
      - [Lemon Chicken Traybake, main, 200, [[chicken thighs, 6, ""], [new potatoes, 500, g], [lemons, 2, ""], [garlic, 4, cloves], [dried oregano, 2, tsp]], [Toss everything in a tin, Roast until the skin is crisp, Rest before serving], olives, butter]
      - [Banana Oat Pancakes, breakfast, 0, [[rolled oats, 1.5, cups], [bananas, 2, ""], [eggs, 3, ""], [baking powder, 1, tsp]], [Blitz to a batter, Fry in spoonfuls, Flip when bubbles appear], maple syrup, sugar]
      - [Dark Chocolate Brownies, dessert, 180, [[dark chocolate, 200, g], [unsalted butter, 175, g], [eggs, 3, ""], [caster sugar, 1, cup], [plain flour, 90, g]], [Melt the chocolate with the butter, Fold in the rest, Bake until just set], walnuts, baking soda]
      - [Garlic Prawn Linguine, main, 0, [[linguine, 400, g], [raw prawns, 300, g], [garlic, 3, cloves], [white wine, 100, ml]], [Boil the pasta, Sear the prawns with the garlic, Deglaze and toss together], chilli flakes, parmesan]
      - [Honey Roast Parsnips, side, 190, [[parsnips, 750, g], [runny honey, 2, tbsp], [sunflower oil, 3, tbsp], [thyme, 4, sprigs]], [Parboil and drain, Coat in the glaze, Roast until golden], sesame seeds, goose fat]
      - [Beef and Bean Chili, main, 0, [[ground beef, 1, lb], [kidney beans, 2, cans], [onions, 2, ""], [smoked paprika, 1.5, tsp], [passata, 500, ml]], [Brown the meat, Stir in the remaining ingredients, Cover and cook gently], sour cream, beer]
      - [Pear and Ginger Crumble, dessert, 170, [[pears, 5, ""], [wholemeal flour, 150, g], [cold butter, 4, oz], [ground ginger, 2, tsp]], [Slice the fruit into a dish, Rub the topping together, Scatter over and bake], custard, cinnamon]
      - [Smoked Haddock Chowder, soup, 0, [[smoked haddock, 350, g], [leeks, 2, ""], [whole milk, 600, ml], [sweetcorn, 1, cup]], [Sweat the leeks, Poach the fish in the milk, Flake and combine], chives, bacon]
    fr:
      - [Gratin de courgettes, side, 180, [[courgettes, 800, g], [crème fraîche, 20, cl], [gruyère râpé, 100, g], [œufs, 2, ""]], [Émincer les légumes, Mélanger avec le reste, Enfourner], muscade, lardons]
      - [Clafoutis aux cerises, dessert, 190, [[cerises, 500, g], [farine, 100, g], [lait entier, 30, cl], [œufs, 3, ""], [sucre, 80, g]], [Fouetter la pâte, Verser sur les fruits, Cuire au four], sucre glace, kirsch]
      - [Velouté de potiron, soup, 0, [[potiron, 1, kg], [oignons, 2, ""], [bouillon de légumes, 75, cl]], [Faire revenir les oignons, Ajouter le reste et laisser mijoter, Mixer], croûtons, crème]
  flesh: [chicken thighs, raw prawns, ground beef, smoked haddock]
  prefixes: [Weeknight, Grandma's, The Best, Our Favourite, Sunday, Classic, "", ""]
  effort_says:
    en: [[easy, Anyone can make this], [easy, Not at all difficult], [medium, Moderately tricky], [medium, Needs a little skill but nothing advanced], [hard, One for experienced cooks], [hard, Far from easy to get right]]
    fr: [[easy, Très facile], [medium, Difficulté moyenne], [hard, Pour cuisiniers confirmés]]
  freezing_says:
    en: [[true, Freezes well], [true, Leftovers keep for months in the freezer], [false, Don't freeze it], [false, Freezing ruins the texture]]
    fr: [[true, Se congèle très bien], [false, Ne pas congeler]]

facts:
  d: pick(dishes[language])
  title: text(((pick(prefixes) ~ ' ' if language == 'en' else '') ~ d[0])|trim)
  course: implied(d[1])
  author: text(fake.first_name() ~ ' ' ~ fake.last_name())
  servings: number(pick(2, 4, 4, 6, 8))
  preparing: number(pick(5, 10, 15, 20, 25))
  cooking: number(pick(20, 25, 30, 35, 40, 45))
  total: (preparing.value + cooking.value)|int
  oven: number(d[2]) if d[2] else none
  calories: number(between(180, 690))
  scale: pick(1, 1, 2)
  order: shuffled(d[3])
  ingredients:
    count: order|length
    facts:
      name: text(order[index][0])
      much: order[index][1] * scale
      amount: number(much, 1 if much % 1 else 0)
      unit: text(order[index][2] ~ ('s' if much > 1 and order[index][2] == 'cup' else '')) if order[index][2] else none
  steps: {count: "d[4]|length", facts: {name: "text(d[4][index])"}}
  garnish: "[text(d[5])]"
  meatless: implied(not order|map('first')|select('in', flesh)|list)
  effort: label(*pick(effort_says[language]))
  freezing: label(*pick(freezing_says[language]))

layouts:
  - text: |
      {{ title }}
      {{ 'By ' ~ author ~ ' | Photo: ' ~ fake.name() if chance(0.6) else 'Jump to recipe | Print | Save' }}
      Prep {{ preparing }} min · Cook {{ cooking }} min · Total {{ total }} min{{ ' · Serves ' ~ servings if chance(0.7) }}
      Ingredients
      {% for i in ingredients %}
      - {{ i.amount }} {{ i.unit ~ ' ' if i.unit }}{{ i.name }}
      {% endfor %}
      {{ 'Optional, to serve: ' ~ garnish[0] if chance(0.5) }}
      {{ 'Oven: ' ~ (d[2] * 9 // 5 + 32) ~ '°F / ' ~ oven ~ '°C' if oven }}
      Method
      {% for s in steps %}
      {{ loop.index }}. {{ s.name }}.
      {% endfor %}
      {{ pick(effort, freezing) }}.{{ ' ' ~ calories ~ ' kcal per serving.' if chance(0.5) }}
  - text: |
      {{ pick('You asked for the', "Here's the", 'As promised, the') }} recipe for {{ title }}{{ ' (written by ' ~ author ~ ')' if chance(0.4) }}. For {{ servings.in_words }} people you need {% for i in ingredients %}{{ i.amount }} {{ i.unit ~ ' of ' if i.unit }}{{ i.name }}{{ '.' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %} Some add {{ d[6] }}, but not in this one. {{ steps|map(attribute='name')|join('. ') }}. It cooks in {{ cooking }} minutes{{ ' at ' ~ oven ~ 'C' if oven }}{{ ', not ' ~ (cooking.value|int + 15) ~ ' as I told you' if chance(0.4) }}. {{ some([effort, freezing], between(1, 2))|join('. ') }}.{{ ' Top with ' ~ garnish[0] ~ ' if you like.' if chance(0.5) }}
  - text: |
      KITCHEN PREP SHEET
      Dish: {{ title }}
      Portions: {{ servings }}{{ '   Recipe by: ' ~ author if chance(0.5) }}
      Ingredient | Unit | Qty
      {% for i in ingredients %}
      {{ i.name }} | {{ i.unit or '-' }} | {{ i.amount }}
      {% endfor %}
      {{ 'Mise en place ' ~ preparing ~ ' min. ' if chance(0.6) }}{{ 'Oven ' ~ oven ~ ' C. ' if oven }}Hold above 63 C or chill within 90 min.
      {{ 'Energy: ' ~ (calories.value * 4.184)|int ~ ' kJ / ' ~ calories ~ ' kcal a portion' if chance(0.6) }}
      {{ freezing if chance(0.5) }}
  - text: |
      {{ title }} {{ pick('😋', '🔥', '✨') }} {{ effort if chance(0.6) else 'save this one' }}!
      {% for i in ingredients %}{{ i.name }} ({{ i.amount }}{{ ' ' ~ i.unit if i.unit }}){{ ' / ' if not loop.last }}{% endfor %}

      {{ steps|map(attribute='name')|join(' → ') if chance(0.7) else 'full method in the video' }}
      {{ preparing ~ ' mins hands-on, then ' if chance(0.5) }}{{ cooking }} mins {{ 'at ' ~ oven ~ '°C' if oven else 'on the hob' }}{{ '. feeds ' ~ servings if chance(0.5) }}
      {{ between(20, 900) }} likes
      {{ fake.user_name() }}: I put {{ d[6] }} in mine and it took an hour lol
  - locales: [fr_FR, fr_BE]
    text: |
      {{ title }}
      Pour {{ servings }} personnes{{ ' - ' ~ effort if chance(0.6) }}
      {{ 'Préparation : ' ~ preparing ~ ' min. ' if chance(0.7) }}Cuisson : {{ cooking }} min{{ ' à ' ~ oven ~ ' °C' if oven }}
      {% for i in ingredients %}
      • {{ i.name }} : {{ i.amount }} {{ i.unit if i.unit }}
      {% endfor %}
      {{ 'Facultatif : ' ~ garnish[0] if chance(0.5) }}
      {{ steps|map(attribute='name')|join('. ') }}.
      {{ freezing ~ '.' if chance(0.5) else 'Recette de ' ~ author }}

fields:
  - {fact: title, keys: [title, recipe_name, dish]}
  - {fact: author, keys: [author, recipe_by], descriptions: [Who wrote the recipe]}
  - {fact: course, keys: [course, dish_type], choices: [breakfast, soup, main, side, dessert, drink]}
  - {fact: servings, keys: [servings, serves, portions]}
  - {fact: preparing, keys: [prep_minutes, prep_time_min], descriptions: [Minutes of preparation before cooking]}
  - {fact: cooking, keys: [cook_minutes, cooking_time_min], descriptions: ["Minutes of cooking, not the total"]}
  - {fact: oven, type: number, keys: [oven_celsius, oven_temp_c], descriptions: [Null if no oven is used]}
  - {fact: calories, keys: [calories, kcal_per_serving]}
  - fact: ingredients
    keys: [ingredients, required_ingredients]
    descriptions: ["What the recipe needs, without optional extras"]
    needs_description: true
    fields:
      - {fact: name, keys: [name, ingredient, item]}
      - {fact: amount, keys: [quantity, amount], descriptions: [The number alone]}
      - {fact: unit, keys: [unit, measure], descriptions: [Null for things that are just counted]}
  - {fact: ingredients, item: name, keys: [shopping_list, ingredient_names], descriptions: ["Names of the required ingredients, without amounts"], needs_description: true}
  - {fact: garnish, type: list, keys: [optional_extras, optional_toppings], descriptions: [What the recipe itself suggests as optional]}
  - {fact: steps, item: name, keys: [steps, instructions, method], descriptions: [Each step in order]}
  - {fact: meatless, keys: [vegetarian, is_vegetarian], descriptions: [True if no ingredient is meat or seafood]}
  - {fact: effort, keys: [difficulty, skill_level], choices: [easy, medium, hard], descriptions: [As the text rates it]}
  - {fact: freezing, keys: [freezable, can_be_frozen]}
