locales: [en_US, en_GB, en_AU, en_CA, en_IN]

words:
  events:
    en: [[Songs for a Winter Evening, concert], [Brass Under the Stars, concert], [An Evening of Baroque Strings, concert], ["Hands-On Sourdough: Bake Your First Loaf", workshop], [Learn to Solder in an Afternoon, workshop],
      [Bookbinding for Beginners, workshop], [What Bees Can Teach Us - A Public Lecture, talk], ["Maps, Myths and Empire: An Illustrated Talk", talk], [9th Regional Data Engineering Summit, conference], [Future of Rural Health Congress, conference],
      [Gala in Aid of the Children's Hospice, fundraiser], [Save Our Lido Charity Auction, fundraiser], [Short Films from the North, screening], [Silent Cinema Night, screening]]
    fr: [[Nuit du Jazz Manouche, concert], [Chœurs d'automne, concert], [Atelier d'initiation à la poterie, workshop], [Soirée du court métrage, screening], [Gala au profit du refuge, fundraiser]]
  venues:
    en: [The Old Corn Exchange, Riverside Arts Centre, St Brendan's Church Hall, Foundry 42, Central Library Auditorium, The Glasshouse, Pier Pavilion, Maple Street Community Center]
    fr: [Salle des Tilleuls, Théâtre du Vieux Port, Médiathèque des Halles, La Fabrique]
  hosts:
    en: [Friends of Fenby Park, Northside Arts Collective, The Lantern Trust, Open Circle Events Ltd, Guild of Makers & Menders]
    fr: [Les Amis du Faubourg, Collectif Rive Gauche, Association Tremplin]
  booking_says:
    en: [[true, You must sign up beforehand], [true, No entry without a reservation], [true, Walk-ins can't be admitted], [false, Just turn up], [false, No need to book], [false, Booking is optional]]
    fr: [[true, Réservation obligatoire], [false, Sans inscription]]
  children_says:
    en: [[true, All ages welcome], [true, Bring the kids], [false, Strictly 18+], [false, Not for little ones - adults only]]
    fr: [[true, Tout public], [false, Interdit aux mineurs]]
  food_says:
    en: [[true, A light supper is provided], [true, Snacks are on us], [false, There is no catering so eat first], [false, We won't be serving food]]
    fr: [[true, Buffet offert], [false, Pas de restauration sur place]]
  mode_says:
    en: {in_person: [In person only, It will not be streamed], hybrid: [Come along or watch the live stream, You can also join by video], online: [Online only, Entirely by video link]}
    fr: {in_person: [Uniquement sur place], hybrid: [Sur place et en direct sur internet], online: [Uniquement en ligne]}

facts:
  fr: language == 'fr'
  e: pick(events[language])
  title: text(e[0])
  category: implied(e[1])
  how: pick('in_person', 'in_person', 'in_person', 'hybrid', 'online')
  mode: label(how, pick(mode_says[language][how]))
  halls: shuffled(venues[language])
  venue: text(halls[0]) if how != 'online' else none
  address: text(fake.street_address() ~ ', ' ~ fake.city()) if venue else none
  when: day(2018)
  held: date(when)
  deadline: date(later(when, -between(3, 14)))
  hour: between(2, 7)
  clock: "'%dh%s' if fr else pick('%d:%s pm', '%d.%spm', '%d:%s')"
  shift: 0 if 'pm' in clock else 12
  starts: text(clock|format(hour + shift, pick('00', '30')))
  ends: text(clock|format(hour + shift + between(2, 3), pick('00', '45')))
  doors: clock|format(hour + shift - 1, '15')
  is_free: chance(0.3)
  full: between(8, 60)
  cost: none if is_free else money(full, 0)
  free: label(is_free, '')  # Printed through `spelled`, by the word for free or a price's caption
  reduced: none if is_free else money(full - between(2, 6), 0)
  groups: shuffled(hosts[language])
  host: text(groups[0])
  guests: {count: "between(1, 3)", facts: {name: "text(fake.first_name() ~ ' ' ~ fake.last_name())"}}
  sponsors: {count: "between(1, 2)", facts: {name: text(fake.company())}}
  link: text(pick('https://', 'www.') ~ 'example.org/' ~ pick('e/', 'events/', 'whats-on/') ~ between(100, 9999))
  email: text(fake.safe_email())
  booking: label(*pick(booking_says[language]))
  children: label(*pick(children_says[language]))
  food: label(*pick(food_says[language]))
  notes: some([booking, children] + ([food] if venue else []), between(1, 2)) + [mode]
  needs_booking: booking in notes and booking.value

layouts:
  - text: |
      {{ host }} {{ pick('presents', 'invites you to') }}
      {{ title }}
      {{ 'with ' ~ guests|map(attribute='name')|join(' • ') if chance(0.7) }}
      {{ held.written('%A %-d{th} %B %Y') }}
      {{ 'Doors ' ~ doors ~ ' | ' if venue }}Starts {{ starts }}
      {{ venue ~ '\n' ~ address if venue }}
      {{ free.spelled('FREE') if is_free else free.spelled('Tickets') ~ ' ' ~ cost ~ ' / concessions ' ~ reduced }}
      {{ notes|join(' * ') }}
      {{ 'Supported by ' ~ sponsors|map(attribute='name')|join(' + ') if chance(0.5) else link }}
  - text: |
      Sent: {{ date(later(when, -30)) }}
      Subject: {{ pick('Change of plan', 'NEW DATE', 'Rescheduled') }}

      Dear friends,
      {{ title }} was to be on {{ date(later(when, -21)) }}{{ ' at ' ~ halls[1] if venue }}. It will now be on {{ held }}{{ ' at ' ~ venue if venue }}, from {{ starts }}{{ ' until ' ~ ends if chance(0.6) }}. {{ fake.first_name() }} {{ fake.last_name() }} has had to withdraw, but we still have {{ guests|map(attribute='name')|join(' and ') }}. {{ notes|join('. ') }}.{{ ' Register by ' ~ deadline ~ '.' if needs_booking }} Questions to {{ email }}.
      {{ host }}
  - text: |
      {{ title }}
      {{ row('When', held ~ ', ' ~ starts ~ ' - ' ~ ends) }}
      {{ row('Where', venue ~ (' (' ~ address ~ ')' if chance(0.6) else '')) if venue }}
      {{ row('Organiser', host) if chance(0.7) }}
      {{ row('Admission', free.spelled('Free') if is_free else free.spelled('students') ~ ' ' ~ reduced ~ ', everyone else ' ~ cost) }}
      {{ row('Sign-up closes', deadline) if needs_booking }}
      {{ row('Notes', notes|join('; ')) }}
      {{ row('Details', link) if chance(0.6) }}
      Also coming up: {{ pick(events[language]|reject('eq', e)|list)[0] }}, {{ date(later(when, 12)) }}
  - text: |
      {{ pick("It's happening!", 'Save the date!!', 'Big news 🎉') }} {{ title }} is on {{ held }}, {{ starts }}{{ ' @ ' ~ venue if venue }}{{ ', featuring ' ~ guests|map(attribute='name')|join(', ') if chance(0.6) }}. {{ notes|join('. ') }}.{% if chance(0.6) %} {{ "It's " ~ free.spelled('free') if is_free else cost ~ ' ' ~ free.spelled('a head') ~ ' (last year it was ' ~ money(full + 5, 0) ~ ')' }}.{% endif %}{{ ' Thanks to our sponsors: ' ~ sponsors|map(attribute='name')|join(' / ') ~ '!' if chance(0.5) }} {{ link }} #{{ pick('whatson', 'community', 'dontmissit') }}
  - text: |
      {{ fake.city() }}, {{ date(later(when, -25)) }} - {{ host }} will hold "{{ title }}" on {{ held }}{{ ' at ' ~ venue ~ ', ' ~ address if venue }}. The programme runs from {{ starts }} to {{ ends }}, with {{ guests|map(attribute='name')|join(', ') }} on the bill. "We can't wait," said {{ fake.name() }}, who handles publicity. {{ 'Admission is ' ~ free.spelled('free') if is_free else free.spelled('A standard place costs') ~ ' ' ~ cost ~ (', or ' ~ reduced ~ ' for pensioners' if chance(0.5) else '') }}. {{ notes|join('. ') }}.{{ ' Reservations close on ' ~ deadline ~ '.' if needs_booking }}{{ ' Contact: ' ~ email if chance(0.5) }}
  - locales: [fr_FR, fr_BE]
    text: |
      {{ title }}
      Le {{ held }} de {{ starts }} à {{ ends }}{{ ' (ouverture des portes à ' ~ doors ~ ')' if venue and chance(0.5) }}
      {{ 'Lieu : ' ~ venue ~ '\n' ~ address if venue }}
      {{ 'Avec ' ~ guests|map(attribute='name')|join(' et ') ~ '.' if chance(0.6) }}
      {{ free.spelled('Gratuit') if is_free else free.spelled('Tarif réduit') ~ ' ' ~ reduced ~ ', plein tarif ' ~ cost }}. {{ notes|join('. ') }}.{{ " Inscriptions jusqu'au " ~ deadline ~ '.' if needs_booking }}
      Organisation : {{ host }}{{ ' - ' ~ email if chance(0.5) }}

fields:
  - {fact: title, keys: [title, event_name, name], descriptions: [The main event's full title]}
  - {fact: category, keys: [event_type, category], choices: [concert, workshop, talk, conference, fundraiser, screening, sports]}
  - {fact: held, keys: [date, event_date], descriptions: [The day on which it will take place]}
  - {fact: starts, keys: [start_time, starts_at], descriptions: ["When it begins, not when doors open", As written]}
  - {fact: ends, keys: [end_time, ends_at]}
  - keys: [venue, location]
    fields:
      - {fact: venue, keys: [name, venue_name]}
      - {fact: address, keys: [address, full_address], descriptions: [Street and town]}
  - {fact: mode, keys: [attendance_mode, format], choices: [in_person, online, hybrid]}
  - {fact: cost, type: money, keys: [price, ticket_price], descriptions: [The standard price; null if free or not given], needs_description: true}
  - {fact: free, keys: [is_free, free_entry], descriptions: [Whether it costs nothing to attend]}
  - {fact: reduced, type: money, keys: [concession_price, reduced_price], descriptions: ["The lower price for students or pensioners, if there is one"]}
  - {fact: host, keys: [organizer, organiser, hosted_by]}
  - {fact: guests, item: name, keys: [lineup, featured_people, speakers_or_performers], descriptions: [Those who will appear]}
  - {fact: sponsors, item: name, keys: [sponsors, supporters]}
  - {fact: booking, keys: [registration_required, must_book], descriptions: [Whether people have to book ahead]}
  - {fact: deadline, keys: [registration_deadline, book_by]}
  - {fact: children, keys: [children_allowed, open_to_children]}
  - {fact: food, keys: [food_provided, catering]}
  - keys: [contact, more_info]
    fields:
      - {fact: link, keys: [url, website]}
      - {fact: email, keys: [email, email_address]}
