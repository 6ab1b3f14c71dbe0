- schema: |
    {dishes: [string], ingredients: [string], cooking_methods: [string], cookware: [string], cuisines: [string], chefs: [string], restaurants: [string], drinks: [string]}
  records:
    - text: |
        For shakshuka, soften onions and red peppers in a cast-iron skillet, then add tomatoes and eggs.
      data: |
        {"dishes": ["shakshuka"], "ingredients": ["onions", "red peppers", "tomatoes", "eggs"], "cooking_methods": [], "cookware": ["cast-iron skillet"], "cuisines": [], "chefs": [], "restaurants": [], "drinks": []}
    - text: |
        Ximena Arrieta , formerly of The Gilded Quince , is bringing Peruvian cooking to the high street .
      data: |
        {"dishes": [], "ingredients": [], "cooking_methods": [], "cookware": [], "cuisines": ["Peruvian"], "chefs": ["Ximena Arrieta"], "restaurants": ["The Gilded Quince"], "drinks": []}
    - text: |
        Braising suits oxtail far better than grilling does.
      data: |
        {"dishes": [], "ingredients": ["oxtail"], "cooking_methods": ["Braising", "grilling"], "cookware": [], "cuisines": [], "chefs": [], "restaurants": [], "drinks": []}

- schema: |
    {grape_variety: [string], wine_region: [string], winery: [string], flavour_note: [string], cheese: [string], winemaker: [string], wood: [string]}
  records:
    - text: |
        This Pinot Noir from Central Otago tastes of black cherry and thyme, after ten months in French oak.
      data: |
        {"grape_variety": ["Pinot Noir"], "wine_region": ["Central Otago"], "winery": [], "flavour_note": ["black cherry", "thyme"], "cheese": [], "winemaker": [], "wood": ["French oak"]}
    - text: |
        Aude Perrichon took over Domaine des Trois Saules from her father in 2011 .
      data: |
        {"grape_variety": [], "wine_region": [], "winery": ["Domaine des Trois Saules"], "flavour_note": [], "cheese": [], "winemaker": ["Aude Perrichon"], "wood": []}
    - text: |
        Try Sauvignon Blanc with Valençay, and save the Roquefort for something sweet.
      data: |
        {"grape_variety": ["Sauvignon Blanc"], "wine_region": [], "winery": [], "flavour_note": [], "cheese": ["Valençay", "Roquefort"], "winemaker": [], "wood": []}

- schema: |
    {herbs: [string], spices: [string], vegetables: [string], fruits: [string], nuts: [string], grains: [string], meats: [string], seafood: [string], dairy_products: [string]}
  records:
    - text: |
        Toss the bulgur with parsley, mint and cucumber, and finish with a squeeze of lemon.
      data: |
        {"herbs": ["parsley", "mint"], "spices": [], "vegetables": ["cucumber"], "fruits": ["lemon"], "nuts": [], "grains": ["bulgur"], "meats": [], "seafood": [], "dairy_products": []}
    - text: |
        The lamb is marinated overnight in yoghurt , cumin and turmeric .
      data: |
        {"herbs": [], "spices": ["cumin", "turmeric"], "vegetables": [], "fruits": [], "nuts": [], "grains": [], "meats": ["lamb"], "seafood": [], "dairy_products": ["yoghurt"]}
    - text: |
        Tonight's special is scallops with celeriac and toasted hazelnuts.
      data: |
        {"herbs": [], "spices": [], "vegetables": ["celeriac"], "fruits": [], "nuts": ["hazelnuts"], "grains": [], "meats": [], "seafood": ["scallops"], "dairy_products": []}

- schema: |
    {beer_styles: [string], hops: [string], breweries: [string], spirits: [string], cocktails: [string], bars: [string], distilleries: [string]}
  records:
    - text: |
        Crooked Weir Brewing uses Citra and Nelson Sauvin in its new pale ale.
      data: |
        {"beer_styles": ["pale ale"], "hops": ["Citra", "Nelson Sauvin"], "breweries": ["Crooked Weir Brewing"], "spirits": [], "cocktails": [], "bars": [], "distilleries": []}
    - text: |
        A Boulevardier is just a Negroni with bourbon in place of gin .
      data: |
        {"beer_styles": [], "hops": [], "breweries": [], "spirits": ["bourbon", "gin"], "cocktails": ["Boulevardier", "Negroni"], "bars": [], "distilleries": []}
    - text: |
        After touring Talisker we ended up drinking stout at The Ferryman's Rest.
      data: |
        {"beer_styles": ["stout"], "hops": [], "breweries": [], "spirits": [], "cocktails": [], "bars": ["The Ferryman's Rest"], "distilleries": ["Talisker"]}

- schema: |
    {nutrients: [string], foods: [string], diets: [string], additives: [string], retailers: [string], food_safety_agencies: [string], pathogens: [string]}
  records:
    - text: |
        Marlow's Supermarkets has recalled smoked salmon after Listeria monocytogenes was found, the Food Standards Agency said.
      data: |
        {"nutrients": [], "foods": ["smoked salmon"], "diets": [], "additives": [], "retailers": ["Marlow's Supermarkets"], "food_safety_agencies": ["Food Standards Agency"], "pathogens": ["Listeria monocytogenes"]}
    - text: |
        People on a vegan diet can get iron from lentils , but need a supplement of vitamin B12 .
      data: |
        {"nutrients": ["iron", "vitamin B12"], "foods": ["lentils"], "diets": ["vegan diet"], "additives": [], "retailers": [], "food_safety_agencies": [], "pathogens": []}
    - text: |
        Why does everything have xanthan gum and sucralose in it now?
      data: |
        {"nutrients": [], "foods": [], "diets": [], "additives": ["xanthan gum", "sucralose"], "retailers": [], "food_safety_agencies": [], "pathogens": []}

- schema: |
    {brewing_method: [string], coffee_origin: [string], roaster: [string], tea: [string], pastry: [string], appliance: [string]}
  records:
    - text: |
        Half Moon Roasters has a bean from Ethiopia that's lovely as pour-over but sour as espresso.
      data: |
        {"brewing_method": ["pour-over", "espresso"], "coffee_origin": ["Ethiopia"], "roaster": ["Half Moon Roasters"], "tea": [], "pastry": [], "appliance": []}
    - text: |
        Guests choose Darjeeling , sencha or lapsang souchong , served with an éclair .
      data: |
        {"brewing_method": [], "coffee_origin": [], "roaster": [], "tea": ["Darjeeling", "sencha", "lapsang souchong"], "pastry": ["éclair"], "appliance": []}
    - text: |
        Can I make croissants without a stand mixer? I do own a food processor.
      data: |
        {"brewing_method": [], "coffee_origin": [], "roaster": [], "tea": [], "pastry": ["croissants"], "appliance": ["stand mixer", "food processor"]}
