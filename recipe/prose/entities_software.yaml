- schema: |
    {programming_languages: [string], frameworks: [string], databases: [string], operating_systems: [string], cloud_providers: [string], companies: [string], people: [string], licences: [string], editors: [string]}
  records:
    - text: |
        We moved the backend from Ruby to Go but kept PostgreSQL and Redis. The front end is still Vue.
      data: |
        {"programming_languages": ["Ruby", "Go"], "frameworks": ["Vue"], "databases": ["PostgreSQL", "Redis"], "operating_systems": [], "cloud_providers": [], "companies": [], "people": [], "licences": [], "editors": []}
    - text: |
        Dennis Ritchie created C at Bell Labs in order to rewrite Unix .
      data: |
        {"programming_languages": ["C"], "frameworks": [], "databases": [], "operating_systems": ["Unix"], "cloud_providers": [], "companies": ["Bell Labs"], "people": ["Dennis Ritchie"], "licences": [], "editors": []}
    - text: |
        Neovim is under the Apache License 2.0 and runs fine on FreeBSD.
      data: |
        {"programming_languages": [], "frameworks": [], "databases": [], "operating_systems": ["FreeBSD"], "cloud_providers": [], "companies": [], "people": [], "licences": ["Apache License 2.0"], "editors": ["Neovim"]}

- schema: |
    {error: [string], function: [string], file: [string], library: [string], environment_variable: [string], command_line_tool: [string], version: [string]}
  records:
    - text: |
        Since upgrading pandas to 2.1.0, read_csv throws UnicodeDecodeError on orders.csv.
      data: |
        {"error": ["UnicodeDecodeError"], "function": ["read_csv"], "file": ["orders.csv"], "library": ["pandas"], "environment_variable": [], "command_line_tool": [], "version": ["2.1.0"]}
    - text: |
        Set HTTPS_PROXY and NO_PROXY before you run curl or wget .
      data: |
        {"error": [], "function": [], "file": [], "library": [], "environment_variable": ["HTTPS_PROXY", "NO_PROXY"], "command_line_tool": ["curl", "wget"], "version": []}
    - text: |
        The segmentation fault comes from parse_header in src/reader.c, according to gdb.
      data: |
        {"error": ["segmentation fault"], "function": ["parse_header"], "file": ["src/reader.c"], "library": [], "environment_variable": [], "command_line_tool": ["gdb"], "version": []}

- schema: |
    {protocols: [string], file_formats: [string], standards_bodies: [string], browsers: [string], codecs: [string], network_devices: [string]}
  records:
    - text: |
        HTTP/3 runs over QUIC, which the Internet Engineering Task Force standardised in 2021.
      data: |
        {"protocols": ["HTTP/3", "QUIC"], "file_formats": [], "standards_bodies": ["Internet Engineering Task Force"], "browsers": [], "codecs": [], "network_devices": []}
    - text: |
        The WebM plays in Firefox but not in Safari, maybe because it's AV1?
      data: |
        {"protocols": [], "file_formats": ["WebM"], "standards_bodies": [], "browsers": ["Firefox", "Safari"], "codecs": ["AV1"], "network_devices": []}
    - text: |
        Turn off DHCP on the access point so that only the router hands out addresses .
      data: |
        {"protocols": ["DHCP"], "file_formats": [], "standards_bodies": [], "browsers": [], "codecs": [], "network_devices": ["access point", "router"]}

- schema: |
    {processors: [string], graphics_cards: [string], laptops: [string], phones: [string], ports: [string], manufacturers: [string], benchmarks: [string]}
  records:
    - text: |
        Paired with a Ryzen 7 7800X3D, the GeForce RTX 4070 scored 8% higher in 3DMark Time Spy.
      data: |
        {"processors": ["Ryzen 7 7800X3D"], "graphics_cards": ["GeForce RTX 4070"], "laptops": [], "phones": [], "ports": [], "manufacturers": [], "benchmarks": ["3DMark Time Spy"]}
    - text: |
        Lenovo gives the ThinkPad T14 HDMI , Ethernet and two USB-C sockets .
      data: |
        {"processors": [], "graphics_cards": [], "laptops": ["ThinkPad T14"], "phones": [], "ports": ["HDMI", "Ethernet", "USB-C"], "manufacturers": ["Lenovo"], "benchmarks": []}
    - text: |
        Going from a Pixel 6a to an iPhone 15, what will I miss?
      data: |
        {"processors": [], "graphics_cards": [], "laptops": [], "phones": ["Pixel 6a", "iPhone 15"], "ports": [], "manufacturers": [], "benchmarks": []}

- schema: |
    {data_structures: [string], sorting_algorithms: [string], design_patterns: [string], job_titles: [string], methodologies: [string], certifications: [string]}
  records:
    - text: |
        Heapsort builds a binary heap in place, whereas merge sort needs a spare array.
      data: |
        {"data_structures": ["binary heap", "array"], "sorting_algorithms": ["Heapsort", "merge sort"], "design_patterns": [], "job_titles": [], "methodologies": [], "certifications": []}
    - text: |
        We are hiring a site reliability engineer and a product owner ; experience of Scrum or Kanban is welcome .
      data: |
        {"data_structures": [], "sorting_algorithms": [], "design_patterns": [], "job_titles": ["site reliability engineer", "product owner"], "methodologies": ["Scrum", "Kanban"], "certifications": []}
    - text: |
        That's not a factory method, it's a singleton with extra steps.
      data: |
        {"data_structures": [], "sorting_algorithms": [], "design_patterns": ["factory method", "singleton"], "job_titles": [], "methodologies": [], "certifications": []}
