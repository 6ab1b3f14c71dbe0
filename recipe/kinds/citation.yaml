locales: [en_US, en_GB, en_IN, de_DE, es_ES, it_IT]

words:
  openings: [Seasonal variation in, A Bayesian account of, Rethinking, Long-term trends in, On the limits of, Low-cost monitoring of, The hidden costs of, Towards a theory of, Measuring]
  # Subject, journal, conference, keywords
  topics:
    - [peatland carbon storage, Journal of Wetland Processes, International Symposium on Soil Systems, [peat, carbon flux, rewetting, methane]]
    - [sleep loss among shift workers, Annals of Occupational Wellbeing, European Congress on Work and Health, [circadian rhythm, fatigue, nursing, actigraphy]]
    - [cache contention in shared servers, Transactions on Systems Practice, Workshop on Datacenter Performance, [scheduling, tail latency, multicore, profiling]]
    - [medieval grain prices, Northern Economic History Review, Colloquium on Premodern Markets, [famine, market integration, manorial accounts, tithes]]
    - [fatigue cracks in steel bridges, Structures & Materials Letters, Conference on Ageing Infrastructure, [welds, corrosion, acoustic emission, inspection]]
    - [bilingual word learning, Language and Early Cognition, Meeting on Child Language, [vocabulary, toddlers, code-switching, eye tracking]]
    - [informal credit networks, Quarterly of Development Finance, Forum on Household Economics, [microfinance, trust, remittances, field experiment]]
    - [urban pollinator decline, Applied Insect Ecology, Symposium on Cities and Nature, [wild bees, green roofs, habitat loss, citizen science]]
  subtitles: ["", "", ": a systematic review", ": evidence from three regions", ", 1990-2015", ": methods and pitfalls", " (and what to do about it)"]
  presses: [Harrow & Vane, Lindenhof Academic, Corbel University Press, Meridian Books Ltd, Tern Scientific]
  schools: [University of Eastwick, Calder Institute of Technology, Northam State University, St Osyth's College]
  access_says: [[true, Open access], [true, Free to read under CC BY 4.0], [false, Subscribers only], [false, Buy this item to read beyond the abstract]]

facts:
  t: pick(topics)
  form: pick('article', 'article', 'article', 'conference_paper', 'book', 'chapter', 'thesis')
  genre: implied(form)
  title: text(pick(openings) ~ ' ' ~ t[0] ~ pick(subtitles))
  style: pick('{l}, {i}.', '{i}. {l}', '{l} {i}', '{f} {l}', '{f} {l}')
  people:
    count: 1 if form == 'thesis' else between(1, 5)
    facts:
      given: fake.first_name()
      name: text(style.format(l=fake.last_name(), f=given, i=given[0]))
  lead: people[0].name
  glue: "'; ' if ',' in style else ', '"
  editors:
    count: between(1, 2) if form == 'chapter' else 0
    facts: {name: "text(fake.first_name()[0] ~ '. ' ~ fake.last_name())"}
  issued: between(2016, 2025) if chance(0.7) or '2015' in title.value else between(1995, 2015)
  year: number(issued)
  container: >-
    text(t[1]) if form == 'article' else text('Proceedings of the ' ~ between(4, 19) ~ 'th ' ~ t[2]) if form == 'conference_paper'
    else text(pick('Handbook of ', 'New Essays on ', 'A Companion to ') ~ t[3][0]|title) if form == 'chapter' else none
  volume: number(between(2, 88)) if form == 'article' else none
  issue: number(between(1, 12)) if form == 'article' and chance(0.7) else none
  start: between(1, 900)
  pages: text(start ~ pick('-', '–') ~ (start + between(6, 30))) if container else none
  publisher: text(pick(presses)) if form in ['book', 'chapter'] else none
  school: text(pick(schools)) if form == 'thesis' else none
  place: text(fake.city())
  doi: text('10.5555/' ~ fake.bothify(pick('???.####.###', 's#####-###-#', '#######')).lower())
  isbn: text(fake.isbn13()) if publisher else none
  terms: shuffled(t[3])
  keywords: {count: "between(2, 4)", facts: {name: "text(terms[index])"}}
  access: label(*pick(access_says))
  email: text(fake.safe_email())

layouts:
  - text: |
      {{ people|map(attribute='name')|join(glue) }} ({{ year }}). {{ title }}.
      {%- if volume %} {{ container }}, {{ volume }}{{ '(' ~ issue ~ ')' if issue }}, {{ pages }}.
      {%- elif editors %} In {{ editors|map(attribute='name')|join(' & ') }} (Ed.), {{ container }} (pp. {{ pages }}). {{ publisher }}.
      {%- elif container %} In {{ container }} (pp. {{ pages }}).
      {%- elif school %} [Doctoral dissertation, {{ school }}].
      {%- else %} ({{ pick('2nd', '3rd') }} ed.). {{ publisher }}.{% endif %}{{ ' https://doi.org/' ~ doi if chance(0.7) }}{{ ' Retrieved ' ~ date(day(2026)) if chance(0.3) }}
  - text: |
      [{{ between(1, 60) }}] {{ people|map(attribute='name')|join(glue) }}{{ ' et al.' if people|length > 2 and chance(0.7) }}, "{{ title }},"
      {{ ('' if volume else 'in ') ~ container ~ ', ' if container }}{{ 'ed. by ' ~ editors|map(attribute='name')|join(' and ') ~ ', ' if editors }}{{ 'vol. ' ~ volume ~ ', ' if volume }}{{ 'no. ' ~ issue ~ ', ' if issue }}{{ 'Ph.D. thesis, ' ~ school ~ ', ' if school }}{{ place ~ ': ' ~ publisher ~ ', ' if publisher }}{{ 'pp. ' ~ pages ~ ', ' if pages }}{{ year }}.{{ ' doi:' ~ doi if chance(0.7) }}{{ ' ISBN ' ~ isbn if isbn and chance(0.85) }}
  - text: |
      @{{ {'article': 'article', 'conference_paper': 'inproceedings', 'book': 'book', 'chapter': 'incollection', 'thesis': 'phdthesis'}[form] }}{ref{{ between(1, 99) }},
        author = "{{ people|map(attribute='name')|join(' and ') }}",
      {% for key, fact in shuffled([('title', title), ('year', year), ('journal' if volume else 'booktitle', container), ('volume', volume), ('number', issue), ('pages', pages), ('publisher', publisher), ('school', school)] + some([('doi', doi), ('isbn', isbn), ('urldate', day(2026))], 1)) if fact %}
        {{ key }} = {{ '{' ~ fact ~ '}' }},
      {% endfor %}
      {% if editors %}
        editor = "{{ editors|map(attribute='name')|join(' and ') }}",
      {% endif %}
      {% if chance(0.7) %}
        keywords = "{{ keywords|map(attribute='name')|join(', ') }}"
      {% endif %}
      }
  - text: |
      {{ container ~ (' ' ~ volume if volume else '') ~ ' (' ~ year ~ ') ' ~ pages if container else 'A thesis submitted to ' ~ school ~ ', ' ~ year if school else 'A monograph from ' ~ publisher ~ ', ' ~ year }}
      {{ 'Chapter ' ~ between(2, 14) if editors }}
      {{ title.spelled(title.value|wordwrap(42, false, break_on_hyphens=false)) }}
      {% for p in people %}{{ p.name }}{{ pick('¹', '²', '*') }}{{ glue if not loop.last }}{% endfor %}

      {{ 'Correspondence: ' ~ email if chance(0.85) }}
      {{ 'Received ' ~ date(day(issued - 1, issued - 1)) if volume else 'Supervisor: Prof. ' ~ fake.last_name() if school }}
      Abstract. We revisit {{ t[0] }}, building on {{ fake.last_name() }} and {{ fake.last_name() }} ({{ issued - between(3, 9) }}), and {{ pick('find smaller effects than were reported', 'propose a simpler model', 'release a new data set') }}.
      {{ pick('Keywords: ', 'Index terms - ') ~ keywords|map(attribute='name')|join(pick('; ', ' · ')) if chance(0.85) }}
      {{ access if chance(0.7) else 'DOI ' ~ doi }}
  - text: |
      Library catalogue - record {{ between(1, 20) }} of {{ between(21, 300) }}
      {{ row('Title', title) }}
      {{ row('By', people|map(attribute='name')|join('; ')) }}
      {{ row('Format', {'article': 'Journal paper', 'conference_paper': 'Paper in proceedings', 'book': 'Monograph', 'chapter': 'Part of an edited volume', 'thesis': 'Dissertation'}[form]) }}
      {% for caption, fact in [('Found in', container), ('Imprint', publisher), ('Awarded by', school), ('Issued', year), ('Pages', pages), ('ISBN', isbn), ('Access', access)] if fact and chance(0.8) %}
      {{ row(caption, fact) }}
      {% endfor %}
      {{ row('Subjects', keywords|map(attribute='name')|join(' -- ')) if chance(0.85) }}
      Added {{ date(day(2026)) }}. Cited by {{ between(0, 400) }}.
  - locales: [de_DE, de_AT]
    text: |
      {{ between(1, 140) }} Vgl. {{ people|map(attribute='name')|join(' / ') }}: {{ title }}{{ ', in: ' if container }}{{ editors|map(attribute='name')|join(' / ') ~ ' (Hrsg.): ' if editors }}{{ container if container }}{{ ', Bd. ' ~ volume if volume }}{{ ', Heft ' ~ issue if issue }}{{ ', Diss., ' ~ school if school }}{{ ', ' ~ place ~ ': ' ~ publisher if publisher }}, {{ year }}{{ ', S. ' ~ pages if pages }}{{ ', hier S. ' ~ (start + 2) if pages and chance(0.85) }}.{{ ' DOI: ' ~ doi if chance(0.7) }}{{ ' (abgerufen am ' ~ date(day(2026)) ~ ')' if chance(0.3) }}

fields:
  - {fact: title, keys: [title, work_title], descriptions: ["The work's own title, with any subtitle"]}
  - {fact: people, item: name, keys: [authors, author_names], descriptions: ["Each author as written, without editors", In order]}
  - {fact: lead, keys: [first_author, lead_author]}
  - {fact: editors, item: name, keys: [editors, edited_by]}
  - {fact: year, keys: [year, publication_year], descriptions: [When it was published]}
  - {fact: genre, keys: [type, publication_type], choices: [article, conference_paper, book, chapter, thesis, patent]}
  - {fact: container, keys: [container_title, published_in], descriptions: ["The journal, proceedings or book that it is part of"]}
  - {fact: volume, type: number, keys: [volume, vol]}
  - {fact: issue, type: number, keys: [issue, issue_number]}
  - {fact: pages, keys: [pages, page_range], descriptions: [First and last page as written]}
  - {fact: publisher, keys: [publisher, publishing_house], descriptions: ["The press, without its city"]}
  - {fact: school, keys: [degree_institution, awarding_university], descriptions: [For a thesis only]}
  - {fact: doi, keys: [doi, bare_doi], descriptions: ["Starting at 10., without a prefix or URL"]}
  - {fact: keywords, item: name, keys: [keywords, subject_terms], descriptions: [Only those that are listed as such]}
