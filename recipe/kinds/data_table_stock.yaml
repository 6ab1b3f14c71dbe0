weight: 0.4
locales: [en_US, en_GB, en_AU, en_IN]

words:
  ranges:
    en:
      - [Hinge 75mm, Wood glue, Sandpaper P120, Door handle, Wall anchor, Spirit level, Paint roller, Hacksaw blade, Tile spacer, Padlock, Fuse 13A, Hose clip, Wire brush, Dust sheet, Chalk line]
      - [Basmati rice, Chickpeas, Olive oil 1L, Rolled oats, Tomato paste, Brown sugar, Soy sauce, Red lentils, Rye flour, Honey, Sea salt, Coconut milk, Green tea, Raisins, Dried yeast]
      - [Gauze pads, Saline 500ml, Syringe 5ml, Face masks, Crepe bandage, Alcohol wipes, Cold pack, Suture kit, Eye wash, Cotton swabs, Sharps bin, Arm sling, Lancets, Burn gel, Test strips]
      - [HDMI cable 2m, USB hub, Webcam, SSD 1TB, Mouse, Headset, Patch lead, Laptop stand, Power strip, Docking station, Label tape, SD card, Stylus, Keyboard, Card reader]
    de:
      - [Ordner A4, Klebeband, Heftklammern, Locher, Briefumschlag C5, Textmarker, Radiergummi, Notizblock, Lineal, Schere, Toner, Etiketten, Bleistift HB, Klarsichthülle, Stempelkissen]

facts:
  site: text(fake.city() ~ (' Lager' if language == 'de' else pick(' Depot', ' Warehouse', ' Store')))
  when: day(2017)
  counted: date(when)
  due: date(later(when, pick(7, 30, 90)))
  clerk: text(fake.name())
  names: shuffled(pick(ranges[language]))
  amounts: some(range(1, 140), 15)
  lines:
    count: between(3, 7) if chance(0.8) else between(8, 15)
    facts:
      name: text(names[index])
      code: text(fake.bothify('?-###').upper())
      left: 0 if index and chance(0.15) else amounts[index]
      quantity: number(left)
      least: number(pick(10, 20, 25, 50))
      cost: money(price(1, 40))
      shelf: text(pick('A', 'B', 'C') ~ between(1, 9))
  gone: lines|selectattr('left', 'eq', 0)|list
  plenty: lines|selectattr('left', 'gt', 100)|list
  few: lines|selectattr('left', 'lt', 20)|list
  most: (lines|max(attribute='left')).name
  leading: lines[:3]
  last: lines[-1].name

layouts:
  - text: |
      {{ pick('Stock list', 'Inventory snapshot') }}: {{ site }}, {{ counted }}
      SKU | Item | On hand{{ ' | Unit price' if lines|length < 8 }}
      {% for l in lines %}
      {{ l.code }} | {{ l.name }} | {{ l.quantity }}{{ ' | ' ~ l.cost if lines|length < 8 }}
      {% endfor %}
      {{ 'Counted by ' ~ clerk ~ ', approved by ' ~ fake.name() if chance(0.6) }}
  - text: |
      | Product | Reorder at | In stock | Bin |
      |---|---|---|---|
      {% for l in lines %}
      | {{ l.name }} | {{ l.least }} | {{ l.quantity }} | {{ l.shelf }} |
      {% endfor %}
      {{ 'Stocktake of ' ~ counted ~ '. ' if chance(0.6) }}Next count {{ due }}.{{ ' Site: ' ~ site if chance(0.5) }}
  - text: |
      qty,description,part_no
      {% for l in lines %}
      {{ l.quantity }},{{ l.name }},{{ l.code }}
      {% endfor %}
      {{ '# counted ' ~ counted ~ ' at ' ~ site if chance(0.6) }}
  - text: |
      {{ clerk }}'s count, {{ counted }}
      {{ row('Article', 'Last month', 'Now') }}
      {% for l in lines %}
      {{ row(l.name, between(0, 150), l.quantity) }}
      {% endfor %}
      {{ pick('Do it again on', 'Recount due') }} {{ due }}
  - locales: [de_DE, de_CH]
    text: |
      Bestandsliste, Standort: {{ site }}
      Gezählt am {{ counted }}{{ ' von ' ~ clerk if chance(0.6) }}
      Fach | Artikel | Bestand | Stückpreis
      {% for l in lines %}
      {{ l.shelf }} | {{ l.name }} | {{ l.quantity }} | {{ l.cost }}
      {% endfor %}

fields:
  - {fact: counted, keys: [count_date, stock_date, as_of], descriptions: [When the stock was counted]}
  - {fact: site, keys: [site, warehouse, location]}
  - {fact: clerk, keys: [counted_by, stocktaker]}
  - {fact: due, keys: [next_count, next_stocktake_date]}
  - {type: money, keys: [stated_total_value, printed_total], descriptions: [Only if the list prints one]}
  - {fact: gone, item: name, keys: [out_of_stock, sold_out_items], descriptions: [Names of items with none left]}
  - {fact: plenty, item: name, keys: [overstocked, surplus_items], descriptions: [Names of items with more than 100 in stock now], needs_description: true}
  - fact: few
    keys: [low_stock, items, to_order]
    descriptions: ["Only rows with fewer than 20 units now, zero included", Items whose current quantity is below 20]
    needs_description: true
    fields: &line
      - {fact: name, keys: [name, item, product]}
      - {fact: quantity, keys: [quantity, on_hand, units], descriptions: [How many there are now]}
      - {fact: code, keys: [sku, part_number]}
      - {fact: cost, keys: [unit_price, price]}
      - {fact: shelf, keys: [bin, shelf]}
  - {fact: leading, keys: [first_three_rows, first_three_items], descriptions: [The top three rows only], fields: *line}
  - {fact: most, keys: [most_stocked_item, largest_stock_item], descriptions: [The name of the item with the highest current quantity]}
  - {fact: last, keys: [last_item_name, final_row_product], descriptions: [The name in the bottom row]}
  - {fact: lines, item: name, keys: [product_names, all_item_names]}
