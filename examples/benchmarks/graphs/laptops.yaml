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
- name: computer
  hidden: false
  terms: [computer, laptop, machine, lap top, windows based machine, computer dell, lap top bags, computer field,
    windows machines, gateway computers, laptop series]
- name: battery life
  hidden: false
  terms: [battery life, battery, warranty, extended warranty, 1-year-warranty, charge time, protection warranty,
    life battery, battery timer, extended life battery, warranty protection, 12 cell battery, battery cycle count,
    battery recharge cycles, warranty company, warranty period]
- name: software
  hidden: false
  terms: [software, programs, applications, iphoto, apps, computer programs, word program, update programs, vmware
      program, built-in apps, virus program, printer software, ms office apps, music software, sonic stage software,
    ms applications, ilife software, downloading apps, trial software, photo application, applications dvd, manylegacy
      programs, imovie program, software update, security program, software problems, photo detection software,
    proprietary software, music-management program, aftereffects programs, software options, apple applications,
    software packages, antivirus software, type program, pc software, suite of software, powerpoint program]
- name: mac
  hidden: false
  terms: [mac, OS, operating system, mac mini, macbook, macbook pro, OSX, Mac OS, mac book pro, mac book, mountain
      lion os, mac white, new os, mac software, mac osx, mac 15.4, mini mac, mac os improvement, based os, mac offers,
    windows operating system]
- name: screen
  hidden: false
  terms: [screen, display, monitor, big screen, 17 inch screen, black screen, screen freezing, screen display, screen
      brightness, see screen, wide screen, retina display display, lcd, lit screen, glass screen, retina display,
    display screen, stock screen, 21 " led screen, led backlit screen, led monitor, led backlit display, seventeen
      inch screen, blank lighted screen, screen graphics, lcd screen, acer screen, frozen screens]
- name: keyboard
  hidden: false
  terms: [keyboard, keys, buttons, product key, backlit keyboard, key board, key bindings, clicking buttons, apple
      keyboard, delete key, right click key, forward delete key, external keyboard, left button, touch control buttons,
    secondary control buttons, shift key, keyboard functions, right click button, key on, backlit keys, regular
      layout keyboard, left mouse key, key combination, 10-key, keyboard shortcuts, one touch keys]
- name: price
  hidden: false
  terms: [price, product, priced, shipping, cost, price tag, item, pc products, price premium, price-point, apple
      products, product support, pricing]
- name: quality
  hidden: false
  terms: [quality, performance, speed, build quality, Quality Display, speed difference, hardware performance, quality
      control, graphics quality, screen quality, quality-exactly, built quality, signature quality, definition quality,
    picture quality, higher-quality, internet speed]
- name: touchpad
  hidden: false
  terms: [touchpad, mouse, trackpad, touch pad, mousepad, mouse pad, mouse buttons, wireless mouse, pad, track pad,
    touch-mouse, mouse cable, external mouse, mouse command buttons, mouse on, mousepad sensitivity, mouse pointer,
    glass touchpad, dual touchpad mode, mouse click menu, wireless keyboard / mouse]
- name: size
  hidden: false
  terms: [size, weight, resolution, screen size, sized, pixel sizes, video resolution, screen resolutions]
- name: service
  hidden: false
  terms: [service, customer service, service center, customer, warranty service, rma service, services hotlines,
    service life, lg service center, technical service, quality of service, top service, video-chat services, delivery
      service, repair service]
- name: use
  hidden: false
  terms: [use, internet use, usage]
- name: hard drive
  hidden: false
  terms: [hard drive, dvd drive, disc drive, hard disk, disk drive, hard disc, harddrive, HDD, cd drive, disk, spinning
      hard disk, ssd drive, hard drive light, external dvd drive, windows disc, dvd drive firewire port]
- name: toshiba
  hidden: false
  terms: [toshiba, netbook, toshiba laptop, toshiba net book, toshiba satellite laptop, toshiba-specific, netbook
      pc, toshiba lap top, toshiba satellite]
- name: memory
  hidden: false
  terms: [memory, ram, storage, 2GB, memory stick, 2 gb of ram, ram slots, 16gb, ram support, 16gb ram, 4gb stick
      of ram, 2gb ram stick, 4g of ram, sd memory card reader, sd memory car expansion]
- name: graphics
  hidden: false
  terms: [graphics, pictures, colors, image, graphic chip, graphic design, color reproduction, graphics editing,
    graphics chipset, beast graphics, intel 4000 graphics, gray color, disk image]
- name: speakers
  hidden: false
  terms: [speakers, sound, headphones, subwoofer, sound quality, sound card, headphone jack, speaker grill, external
      speaker - sound, bass, sound output quality, internal speakers]
- name: features
  hidden: false
  terms: [features, multi-touch features, drop feature]
- name: windows 7
  hidden: false
  terms: [windows 7, windows 8, windows, Windows 7 Starter, win8, windows 7 ultimate, windows vista, windows 8 set-up]
- name: design
  hidden: false
  terms: [design, construction, built, build, construction quality, engineering design, design tools]
- name: motherboard
  hidden: false
  terms: [motherboard, hardware, mother board, bios, logic board, motherboard chip, hardware problems]
- name: processor
  hidden: false
  terms: [processor, graphics card, video card, CPU, ati graphics card, amd turin processor, dual graphics cards,
    i5 processor, i3 processor, processor speed, core processors, core amd]
- name: usb ports
  hidden: false
  terms: [usb ports, ports, HDMI port, thunderbolt port, magsafe port, vga port, usb devices, docking port, usb
      port wires, ac power port, usb 2 ports, s-video port]
- name: looks
  hidden: false
  terms: [looks, appearance, looking, gaming look]
- name: system
  hidden: false
  terms: [system, operating system files, running system, wireless system, system clock, leopard running system,
    ventilation system, firewire cable system, windows system, desktop system]
- name: wifi
  hidden: false
  terms: [wifi, wireless, internet connection, wireless internet, internet connectivity, wireless network, wifi
      system, wireless provider, home internet, wifi capability, wifi card, wireless internet access, wireless router,
    wlan]
- name: power supply
  hidden: false
  terms: [power supply, charger, power supply problem, external power supply, wall charger, power supply cord, charge,
    charging]
- name: set up
  hidden: false
  terms: [set up, setup, install, configure, of set up]
- name: power
  hidden: false
  terms: [power, power cord, power adapter, power-off, power plug, power light, graphic power, power plus cords,
    processing power]
- name: carry
  hidden: false
  terms: [carry, bag, packing, transport, handle, transporting, maintain, travel]
- name: games
  hidden: false
  terms: [games, gaming, gaming capabilities, played, action pack games]
- name: tech support
  hidden: false
  terms: [tech support, customer support, acer support, technician, support line, it support technicians, sales
      support, firmware patch, technical support]
- name: ASUS
  hidden: false
  terms: [ASUS, asus tech support, ascer, asus laptop, aspire]
- name: drivers
  hidden: false
  terms: [drivers, driver updates, lan device drivers]
- name: blue screen
  hidden: false
  terms: [blue screen, overheating, crashing]
- name: HP
  hidden: false
  terms: [HP, hp desktop, hp pc, hp pavillion]
- name: navigate
  hidden: false
  terms: [navigate, navigation, start menu, routes, maneuver]
- name: case
  hidden: false
  terms: [case, casing, leather carrying case]
- name: bluetooth
  hidden: false
  terms: [bluetooth, bluetooth mouse, bluetooth devices, bluetooth interface, bluetooth 3]
- name: boot up
  hidden: false
  terms: [boot up, logging on, booting up, booting, installed, boot time]
- name: virus protection
  hidden: false
  terms: [virus protection, virus control, virus protection programs, virus, virus-resistant, virus scan, norton
      firewall, symantec licenses]
- name: space
  hidden: false
  terms: [space, space restrictions, hard disk space]
- name: camera
  hidden: false
  terms: [camera, web cam, video shot, built-in webcam, photo booth]
- name: operation
  hidden: false
  terms: [operation, operate, operation system]
- name: mbp
  hidden: false
  terms: [mbp]
- name: hinge
  hidden: false
  terms: [hinge]
- name: equipment
  hidden: false
  terms: [equipment]
- name: cooling system
  hidden: false
  terms: [cooling system, cooling pad]

# Hints to the tagger that are in no theme.
other_terms: [viruses, drive, mini, support, desktop, video, play, fan, webcam, volume, built-in, type, portability,
  imovie, connections, garageband, printers, processing, MacConnection, load, edges, compaq, setting, iLife, cable,
  aluminum, specs, files, function, page, camper, SSD, xp, signals, dvd, itunes, air, presentations, fingerprints,
  functionality, cords, manufacturing, word processing, card, DC jack, recovery discs, address, cover, internal,
  dv4, font, video editing, microphone, SATA controller, editing, Internet Explorer, iworks, security, CD/DVD player,
  electronic, web browsing, OpenOffice, hdmi cables, spyware, multi-touch gestures, interface, lock ups, fingerprint
    reader, call center, iMac, GUI, access, USB3, wheel, typing, letters, delivery, pick, components, hdd bay, gateway,
  tax, papers, body, slot, photoshop, bar, browser, USB, aluminum body, mic, HDMI, DVD burner, paint, ran, form
    factor, touchscreen functions, goodies, thermal paste, noise, syncing, machined, aluminum frame, vpn, team,
  skype, yada-yada, acer brand, acer arcade, editing capabilities, imail, address book, usb3 peripherals, thunderbolt,
  1080p media files, barcode, aluminium, real glass, speedy, emitting, vaio, audio issue, command prompt, tax ordering,
  acer one compuer, push, half-life 2, pdf files, viewed, web conferencing, communication, lifestyle, chrome, human
    interface, lightbulb, lit up, fancy, web surfuring, card reader, tweezers, audio volume, receipt, cookies, student
    edition, ethernet, boot mgr, router, restore disks, charging cables, data analysis, maneuverable, suite, assuring,
  built-in mic, snow lion, temperatures, recharge, adsl cable, usb wireless card, hdmi receptacle, sd card slot,
  lacie, firewire 800 interface, attachment, fan blade, baterry, safari browser, default, smart phone, capabilities,
  mountain lion, latte, cursor, nortons virus scan, word processer, fan noise, amd semprom, extended, net-book,
  tracking area, firewire 800, gigabit ethernet, microphone jack, language, turing, internet tabs, temp, calculator
    number, startup times, transaction, leading edge, ibookg4, sink, commercials, plate, data, enclosure, multiple,
  page viewer, macosx, windows user, kernal, margin, mute, plug in, cd rom, link, lighting, rep, reflectiveness,
  controlled-lighting, finger options, final, recognize, cordless, numeric pad, launch manager, translate, coder,
  xp sp2, nvidia grafics card, roles, form, mc371ll, paralles, garage band, windows movie maker, recipients, rendering
    videos, affordability, wires, mode boots, password, internet signals, overheating-my, premium, bank, installation
    disk, browsing, base installation, programm, printing, compatibility, stacking, hardcopy manuel, connectivity,
  fan vents, res, patches, bios update, reboot, connect scale, retina, shipping carton, on/off switch, wakes, lid,
  slim profile, side view angles, comouter, touch, learning curve, integrate, recognized, visual, bootcamp, comp,
  financing, hdd cover, walls, logitech, soud, time response, aluminum casing, lapdesk, foam, marketshare, staff,
  beachball, disk throughput, html programming, downloads, safari, mozzilla firfox, food, osx lion, downloaded,
  air flow, grounding, isolation, ground loop isolator, usb connect, primary, recovery cd, web pages, financing
    plan, enabling, dell mini, brushed, sandpaper, mic plus network connection, ratio, organize, pics, sony parts
    reliability, exterior, idvd, boot camp, grafics card, repair depot, clock in bios, facial recognition, windows
    logon, lags, spy ware, privacy, physical form, discharges, dashboard, calculator, weather, manual, finish, versitility,
  customization, detect, volume wheel, preloaded, drown menu, typewriter, bluray player, sd card reader, nail slot,
  folder, scheduling, head phones, 17 in, plastic piece, 13 " macbook pro, liquid, rma, pixels, flash, bluray read,
  write drive, streaming, network capability, apple care, pre-loaded, slideshow mode, content creation, audio, photo
    editing, firefox, placement, videocard, organized, icon list, desktop icons, screws, salesman, expese, commuter,
  editing video, spreadsheets, zooming, backlit, logitevh, programming, privacy protection, typers, upload, 3d rendering,
  footprint, purchase options, coffee table, credit card, online tutorial videos, cliick, import, migration, finger,
  receiver, 3dmark6, windows vista home premium, adapter, backup hard disk, dust collectors, render, avchd, norton,
  connection card, dvd slot, college tool, drag, glare, hearing, universal, control, aero, 2.4 ghz c2d, web access,
  3g network, staples, sdxc slot, ux, peformance, click pads, clarity, sharpness, spotlight search, materials, aesthetics,
  presses, internet interfaces, pasaro, audio problem, extender cable, netboook, hieroglyphics, line dvd, cd burners,
  labtops, width, built-in wireless, shortcuts, board, connector, payment, firewall, operating, webpages, powerpoint,
  projector, mic jack, sitdown, range, purpose, recordings, wallet, interneting, recovery usb stick, satchel, dualboot,
  integrated, mcaffe, heat output, reciept, quicklook, instructions, hewitt, pxe-e61, macmall, frame, nvidia chipset,
  recipes, flat, panel, internet capabilities, real stand out, video chat, transferring, office 2011, textured surface,
  hard disk capacity, gigs, pointer, user interface, slide-show, keynote, text books, winters, firewire, ps, capacity,
  lighted, personal computer, blender, shareware, warez, unix, emacs, napster, host, freezer, stored, coding, sfx,
  drupal, analog, middleware, blackbox, tex, putty]

# Sentences that are not the reviewer's, and are ignored.
boilerplate: []

# Related terms, and how closely.
edges:
- [computer, laptop, 0.45]
- [computer, machine, 0.33]
- [computer, lap top, 0.16]
- [computer, windows based machine, 0.12]
- [computer, computer dell, 0.28]
- [computer, lap top bags, -0.03]
- [computer, computer field, 0.23]
- [computer, windows machines, 0.19]
- [computer, gateway computers, 0.17]
- [computer, laptop series, 0.05]
- [battery life, battery, 0.56]
- [battery life, warranty, 0.25]
- [battery life, extended warranty, 0.14]
- [battery life, 1-year-warranty, 0.21]
- [battery life, charge time, 0.38]
- [battery life, protection warranty, 0.07]
- [battery life, life battery, 0.43]
- [battery life, battery timer, 0.26]
- [battery life, extended life battery, 0.37]
- [battery life, warranty protection, 0.02]
- [battery life, 12 cell battery, 0.28]
- [battery life, battery cycle count, 0.29]
- [battery life, battery recharge cycles, 0.39]
- [battery life, warranty company, 0.03]
- [battery life, warranty period, 0.2]
- [software, programs, 0.48]
- [software, applications, 0.38]
- [software, iphoto, 0.07]
- [software, apps, 0.29]
- [software, computer programs, 0.33]
- [software, word program, 0.23]
- [software, update programs, 0.14]
- [software, vmware program, 0.14]
- [software, built-in apps, 0.14]
- [software, virus program, 0.28]
- [software, printer software, 0.22]
- [software, ms office apps, 0.24]
- [software, music software, 0.33]
- [software, sonic stage software, 0.21]
- [software, ms applications, 0.2]
- [software, ilife software, 0.31]
- [software, downloading apps, -0.05]
- [software, trial software, 0.45]
- [software, photo application, 0.08]
- [software, applications dvd, 0.37]
- [software, manylegacy programs, 0.17]
- [software, imovie program, 0.16]
- [software, software update, 0.38]
- [software, security program, 0.28]
- [software, software problems, 0.37]
- [software, photo detection software, 0.16]
- [software, proprietary software, 0.35]
- [software, music-management program, 0.21]
- [software, aftereffects programs, 0.1]
- [software, software options, 0.48]
- [software, apple applications, 0.19]
- [software, software packages, 0.42]
- [software, antivirus software, 0.27]
- [software, type program, 0.33]
- [software, pc software, 0.4]
- [software, suite of software, 0.43]
- [software, powerpoint program, 0.25]
- [mac, OS, 0.43]
- [mac, operating system, 0.23]
- [mac, mac mini, 0.38]
- [mac, macbook, 0.51]
- [mac, macbook pro, 0.47]
- [mac, OSX, 0.36]
- [mac, Mac OS, 0.58]
- [mac, mac book pro, 0.36]
- [mac, mac book, 0.38]
- [mac, mountain lion os, 0.28]
- [mac, mac white, 0.41]
- [mac, new os, 0.11]
- [mac, mac software, 0.45]
- [mac, mac osx, 0.47]
- [mac, mac 15.4, 0.43]
- [mac, mini mac, 0.36]
- [mac, mac os improvement, 0.32]
- [mac, based os, 0.09]
- [mac, mac offers, 0.38]
- [mac, windows operating system, 0.07]
- [screen, display, 0.41]
- [screen, monitor, 0.32]
- [screen, big screen, 0.42]
- [screen, 17 inch screen, 0.42]
- [screen, black screen, 0.28]
- [screen, screen freezing, 0.2]
- [screen, screen display, 0.57]
- [screen, screen brightness, 0.3]
- [screen, see screen, 0.49]
- [screen, wide screen, 0.35]
- [screen, retina display display, 0.21]
- [screen, lcd, 0.37]
- [screen, lit screen, 0.48]
- [screen, glass screen, 0.36]
- [screen, retina display, 0.18]
- [screen, display screen, 0.42]
- [screen, stock screen, 0.41]
- [screen, 21 " led screen, 0.24]
- [screen, led backlit screen, 0.23]
- [screen, led monitor, 0.17]
- [screen, led backlit display, 0.2]
- [screen, seventeen inch screen, 0.29]
- [screen, blank lighted screen, 0.27]
- [screen, screen graphics, 0.53]
- [screen, lcd screen, 0.5]
- [screen, acer screen, 0.27]
- [screen, frozen screens, 0.32]
- [keyboard, keys, 0.29]
- [keyboard, buttons, 0.25]
- [keyboard, product key, 0.19]
- [keyboard, backlit keyboard, 0.32]
- [keyboard, key board, 0.47]
- [keyboard, key bindings, 0.26]
- [keyboard, clicking buttons, 0.09]
- [keyboard, apple keyboard, 0.49]
- [keyboard, delete key, 0.19]
- [keyboard, right click key, 0.27]
- [keyboard, forward delete key, 0.08]
- [keyboard, external keyboard, 0.43]
- [keyboard, left button, 0.21]
- [keyboard, touch control buttons, 0.15]
- [keyboard, secondary control buttons, 0.2]
- [keyboard, shift key, 0.27]
- [keyboard, keyboard functions, 0.4]
- [keyboard, right click button, 0.08]
- [keyboard, key on, 0.08]
- [keyboard, backlit keys, 0.31]
- [keyboard, regular layout keyboard, 0.36]
- [keyboard, left mouse key, 0.27]
- [keyboard, key combination, 0.26]
- [keyboard, 10-key, 0.18]
- [keyboard, keyboard shortcuts, 0.22]
- [keyboard, one touch keys, 0.29]
- [price, product, 0.3]
- [price, priced, 0.64]
- [price, shipping, 0.39]
- [price, cost, 0.45]
- [price, price tag, 0.32]
- [price, item, 0.32]
- [price, pc products, 0.0]
- [price, price premium, 0.32]
- [price, price-point, 0.42]
- [price, apple products, 0.05]
- [price, product support, 0.01]
- [price, pricing, 0.43]
- [quality, performance, 0.43]
- [quality, speed, 0.18]
- [quality, build quality, 0.51]
- [quality, Quality Display, 0.4]
- [quality, speed difference, -0.02]
- [quality, hardware performance, 0.21]
- [quality, quality control, 0.41]
- [quality, graphics quality, 0.26]
- [quality, screen quality, 0.39]
- [quality, quality-exactly, 0.46]
- [quality, built quality, 0.48]
- [quality, signature quality, 0.33]
- [quality, definition quality, 0.51]
- [quality, picture quality, 0.5]
- [quality, higher-quality, 0.47]
- [quality, internet speed, -0.07]
- [touchpad, mouse, 0.23]
- [touchpad, trackpad, 0.53]
- [touchpad, touch pad, 0.63]
- [touchpad, mousepad, 0.53]
- [touchpad, mouse pad, 0.48]
- [touchpad, mouse buttons, 0.28]
- [touchpad, wireless mouse, 0.11]
- [touchpad, pad, 0.37]
- [touchpad, track pad, 0.28]
- [touchpad, touch-mouse, 0.45]
- [touchpad, mouse cable, 0.2]
- [touchpad, external mouse, 0.25]
- [touchpad, mouse command buttons, 0.29]
- [touchpad, mouse on, 0.3]
- [touchpad, mousepad sensitivity, 0.52]
- [touchpad, mouse pointer, 0.33]
- [touchpad, glass touchpad, 0.45]
- [touchpad, dual touchpad mode, 0.4]
- [touchpad, mouse click menu, 0.16]
- [touchpad, wireless keyboard / mouse, 0.16]
- [size, weight, 0.42]
- [size, resolution, 0.29]
- [size, screen size, 0.43]
- [size, sized, 0.64]
- [size, pixel sizes, 0.3]
- [size, video resolution, 0.18]
- [size, screen resolutions, 0.19]
- [service, customer service, 0.56]
- [service, service center, 0.4]
- [service, customer, 0.33]
- [service, warranty service, 0.35]
- [service, rma service, 0.28]
- [service, services hotlines, 0.41]
- [service, service life, 0.36]
- [service, lg service center, 0.24]
- [service, technical service, 0.42]
- [service, quality of service, 0.36]
- [service, top service, 0.4]
- [service, video-chat services, 0.13]
- [service, delivery service, 0.37]
- [service, repair service, 0.33]
- [use, internet use, 0.2]
- [use, usage, 0.57]
- [hard drive, dvd drive, 0.32]
- [hard drive, disc drive, 0.44]
- [hard drive, hard disk, 0.61]
- [hard drive, disk drive, 0.43]
- [hard drive, hard disc, 0.47]
- [hard drive, harddrive, 0.56]
- [hard drive, HDD, 0.48]
- [hard drive, cd drive, 0.24]
- [hard drive, disk, 0.31]
- [hard drive, spinning hard disk, 0.49]
- [hard drive, ssd drive, 0.42]
- [hard drive, hard drive light, 0.36]
- [hard drive, external dvd drive, 0.23]
- [hard drive, windows disc, 0.26]
- [hard drive, dvd drive firewire port, 0.21]
- [toshiba, netbook, 0.24]
- [toshiba, toshiba laptop, 0.54]
- [toshiba, toshiba net book, 0.4]
- [toshiba, toshiba satellite laptop, 0.51]
- [toshiba, toshiba-specific, 0.52]
- [toshiba, netbook pc, 0.32]
- [toshiba, toshiba lap top, 0.65]
- [toshiba, toshiba satellite, 0.52]
- [memory, ram, 0.62]
- [memory, storage, 0.48]
- [memory, 2GB, 0.34]
- [memory, memory stick, 0.4]
- [memory, 2 gb of ram, 0.38]
- [memory, ram slots, 0.32]
- [memory, 16gb, 0.31]
- [memory, ram support, 0.3]
- [memory, 16gb ram, 0.46]
- [memory, 4gb stick of ram, 0.27]
- [memory, 2gb ram stick, 0.28]
- [memory, 4g of ram, 0.24]
- [memory, sd memory card reader, 0.22]
- [memory, sd memory car expansion, 0.26]
- [graphics, pictures, 0.2]
- [graphics, colors, 0.36]
- [graphics, image, 0.38]
- [graphics, graphic chip, 0.32]
- [graphics, graphic design, 0.42]
- [graphics, color reproduction, 0.23]
- [graphics, graphics editing, 0.38]
- [graphics, graphics chipset, 0.2]
- [graphics, beast graphics, 0.35]
- [graphics, intel 4000 graphics, 0.23]
- [graphics, gray color, 0.11]
- [graphics, disk image, 0.04]
- [speakers, sound, 0.45]
- [speakers, headphones, 0.35]
- [speakers, subwoofer, 0.46]
- [speakers, sound quality, 0.26]
- [speakers, sound card, 0.22]
- [speakers, headphone jack, 0.28]
- [speakers, speaker grill, 0.32]
- [speakers, external speaker - sound, 0.34]
- [speakers, bass, 0.32]
- [speakers, sound output quality, 0.32]
- [speakers, internal speakers, 0.49]
- [features, multi-touch features, 0.31]
- [features, drop feature, 0.26]
- [windows 7, windows 8, 0.37]
- [windows 7, windows, 0.46]
- [windows 7, Windows 7 Starter, 0.46]
- [windows 7, win8, 0.31]
- [windows 7, windows 7 ultimate, 0.4]
- [windows 7, windows vista, 0.34]
- [windows 7, windows 8 set-up, 0.15]
- [design, construction, 0.38]
- [design, built, 0.27]
- [design, build, 0.3]
- [design, construction quality, 0.25]
- [design, engineering design, 0.53]
- [design, design tools, 0.33]
- [motherboard, hardware, 0.42]
- [motherboard, mother board, 0.63]
- [motherboard, bios, 0.39]
- [motherboard, logic board, 0.51]
- [motherboard, motherboard chip, 0.48]
- [motherboard, hardware problems, 0.37]
- [processor, graphics card, 0.3]
- [processor, video card, 0.14]
- [processor, CPU, 0.6]
- [processor, ati graphics card, 0.17]
- [processor, amd turin processor, 0.43]
- [processor, dual graphics cards, 0.19]
- [processor, i5 processor, 0.54]
- [processor, i3 processor, 0.41]
- [processor, processor speed, 0.42]
- [processor, core processors, 0.51]
- [processor, core amd, 0.46]
- [usb ports, ports, 0.39]
- [usb ports, HDMI port, 0.25]
- [usb ports, thunderbolt port, 0.26]
- [usb ports, magsafe port, 0.25]
- [usb ports, vga port, 0.25]
- [usb ports, usb devices, 0.49]
- [usb ports, docking port, 0.35]
- [usb ports, usb port wires, 0.5]
- [usb ports, ac power port, 0.18]
- [usb ports, usb 2 ports, 0.68]
- [usb ports, s-video port, 0.2]
- [looks, appearance, 0.26]
- [looks, looking, 0.4]
- [looks, gaming look, 0.37]
- [system, operating system files, 0.19]
- [system, running system, 0.3]
- [system, wireless system, 0.14]
- [system, system clock, 0.19]
- [system, leopard running system, 0.11]
- [system, ventilation system, 0.24]
- [system, firewire cable system, 0.1]
- [system, windows system, 0.36]
- [system, desktop system, 0.21]
- [wifi, wireless, 0.44]
- [wifi, internet connection, 0.34]
- [wifi, wireless internet, 0.4]
- [wifi, internet connectivity, 0.33]
- [wifi, wireless network, 0.38]
- [wifi, wifi system, 0.45]
- [wifi, wireless provider, 0.41]
- [wifi, home internet, 0.31]
- [wifi, wifi capability, 0.41]
- [wifi, wifi card, 0.45]
- [wifi, wireless internet access, 0.37]
- [wifi, wireless router, 0.34]
- [wifi, wlan, 0.37]
- [power supply, charger, 0.31]
- [power supply, power supply problem, 0.55]
- [power supply, external power supply, 0.47]
- [power supply, wall charger, 0.19]
- [power supply, power supply cord, 0.52]
- [power supply, charge, 0.23]
- [power supply, charging, 0.22]
- [set up, setup, 0.58]
- [set up, install, 0.33]
- [set up, configure, 0.31]
- [set up, of set up, 0.65]
- [power, power cord, 0.32]
- [power, power adapter, 0.19]
- [power, power-off, 0.19]
- [power, power plug, 0.33]
- [power, power light, 0.36]
- [power, graphic power, 0.33]
- [power, power plus cords, 0.21]
- [power, processing power, 0.37]
- [carry, bag, 0.34]
- [carry, packing, 0.33]
- [carry, transport, 0.41]
- [carry, handle, 0.49]
- [carry, transporting, 0.39]
- [carry, maintain, 0.33]
- [carry, travel, 0.45]
- [games, gaming, 0.49]
- [games, gaming capabilities, 0.34]
- [games, played, 0.35]
- [games, action pack games, 0.34]
- [tech support, customer support, 0.38]
- [tech support, acer support, 0.32]
- [tech support, technician, 0.45]
- [tech support, support line, 0.33]
- [tech support, it support technicians, 0.54]
- [tech support, sales support, 0.32]
- [tech support, firmware patch, 0.31]
- [tech support, technical support, 0.61]
- [ASUS, asus tech support, 0.41]
- [ASUS, ascer, 0.33]
- [ASUS, asus laptop, 0.49]
- [ASUS, aspire, 0.44]
- [drivers, driver updates, 0.37]
- [drivers, lan device drivers, 0.42]
- [blue screen, overheating, 0.35]
- [blue screen, crashing, 0.31]
- [HP, hp desktop, 0.55]
- [HP, hp pc, 0.51]
- [HP, hp pavillion, 0.58]
- [navigate, navigation, 0.54]
- [navigate, start menu, 0.32]
- [navigate, routes, 0.41]
- [navigate, maneuver, 0.48]
- [case, casing, 0.32]
- [case, leather carrying case, 0.22]
- [bluetooth, bluetooth mouse, 0.49]
- [bluetooth, bluetooth devices, 0.63]
- [bluetooth, bluetooth interface, 0.47]
- [bluetooth, bluetooth 3, 0.52]
- [boot up, logging on, 0.39]
- [boot up, booting up, 0.81]
- [boot up, booting, 0.49]
- [boot up, installed, 0.31]
- [boot up, boot time, 0.42]
- [virus protection, virus control, 0.45]
- [virus protection, virus protection programs, 0.65]
- [virus protection, virus, 0.34]
- [virus protection, virus-resistant, 0.37]
- [virus protection, virus scan, 0.31]
- [virus protection, norton firewall, 0.31]
- [virus protection, symantec licenses, 0.3]
- [space, space restrictions, 0.41]
- [space, hard disk space, 0.35]
- [camera, web cam, 0.43]
- [camera, video shot, 0.32]
- [camera, built-in webcam, 0.39]
- [camera, photo booth, 0.32]
- [operation, operate, 0.39]
- [operation, operation system, 0.43]
- [cooling system, cooling pad, 0.37]
- [computer, mac, 0.29]
- [computer, keyboard, 0.15]
- [mac, keyboard, 0.12]
- [price, quality, 0.24]
- [keyboard, touchpad, 0.21]
- [screen, touchpad, 0.12]
- [price, size, 0.18]
- [quality, size, 0.18]
- [price, service, 0.12]
- [size, use, 0.13]
- [computer, hard drive, 0.11]
- [hard drive, toshiba, 0.3]
- [computer, toshiba, 0.14]
- [hard drive, memory, 0.2]
- [software, memory, 0.19]
- [quality, graphics, 0.15]
- [use, graphics, 0.14]
- [computer, speakers, 0.13]
- [software, features, 0.18]
- [quality, features, 0.18]
- [hard drive, windows 7, 0.19]
- [software, windows 7, 0.16]
- [graphics, design, 0.28]
- [quality, design, 0.25]
- [hard drive, motherboard, 0.3]
- [computer, motherboard, 0.19]
- [computer, processor, 0.16]
- [motherboard, processor, 0.15]
- [touchpad, usb ports, 0.18]
- [motherboard, usb ports, 0.13]
- [design, looks, 0.25]
- [quality, looks, 0.21]
- [service, system, 0.22]
- [computer, system, 0.19]
- [hard drive, wifi, 0.11]
- [toshiba, wifi, 0.11]
- [motherboard, power supply, 0.31]
- [hard drive, power supply, 0.17]
- [use, set up, 0.21]
- [design, set up, 0.1]
- [power supply, power, 0.24]
- [memory, power, 0.2]
- [use, carry, 0.2]
- [set up, carry, 0.13]
- [graphics, games, 0.16]
- [speakers, games, 0.11]
- [service, tech support, 0.15]
- [motherboard, tech support, 0.14]
- [toshiba, ASUS, 0.28]
- [motherboard, ASUS, 0.17]
- [software, drivers, 0.34]
- [usb ports, drivers, 0.2]
- [motherboard, blue screen, 0.2]
- [hard drive, blue screen, 0.19]
- [toshiba, HP, 0.23]
- [computer, HP, 0.15]
- [carry, navigate, 0.17]
- [use, navigate, 0.17]
- [motherboard, case, 0.11]
- [looks, case, 0.11]
- [blue screen, bluetooth, 0.23]
- [wifi, bluetooth, 0.19]
- [blue screen, boot up, 0.2]
- [hard drive, boot up, 0.2]
- [software, virus protection, 0.24]
- [drivers, virus protection, 0.12]
- [memory, space, 0.22]
- [games, space, 0.13]
- [computer, camera, 0.12]
- [screen, camera, 0.11]
- [service, operation, 0.18]
- [system, operation, 0.16]
- [mac, mbp, 0.24]
- [price, mbp, 0.16]
- [screen, hinge, 0.13]
- [boot up, hinge, 0.12]
- [operation, equipment, 0.18]
- [tech support, equipment, 0.17]
- [system, cooling system, 0.22]
- [processor, cooling system, 0.18]
- [computer, personal computer, 0.784]
- [software, blender, 0.557]
- [software, shareware, 0.48]
- [software, warez, 0.478]
- [software, unix, 0.475]
- [software, emacs, 0.47]
- [software, napster, 0.465]
- [software, host, 0.464]
- [storage, freezer, 0.46]
- [memory, stored, 0.448]
- [keyboard, coding, 0.441]
- [software, sfx, 0.438]
- [software, drupal, 0.434]
- [software, analog, 0.432]
- [software, middleware, 0.426]
- [software, blackbox, 0.423]
- [software, tex, 0.407]
- [software, putty, 0.403]

# Why each term is here. This and the edges need no editing.
origins:
  computer: {source: seed, seed: computer, score: 1.0, marks: true, path: [computer], grade: 0.42}
  laptop: {source: seed, seed: laptop, score: 1.0, marks: false, path: [laptop], grade: 0.21}
  machine: {source: english_edges_partial, seed: computer, score: 0.652, marks: true, path: [computer, machine],
    grade: 0.28}
  lap top: {source: text, seed: computer, score: 0.16, marks: true, grade: 0.62}
  windows based machine: {source: text, seed: computer, score: 0.12, marks: true, grade: 0.38}
  computer dell: {source: text, seed: computer, score: 0.28, marks: true, grade: 0.17}
  lap top bags: {source: text, seed: computer, score: -0.03, marks: true, grade: 0.33}
  computer field: {source: text, seed: computer, score: 0.23, marks: true, grade: 0.12}
  windows machines: {source: text, seed: computer, score: 0.19, marks: true, grade: 0.1}
  gateway computers: {source: text, seed: computer, score: 0.17, marks: true, grade: 0.33}
  laptop series: {source: text, seed: computer, score: 0.05, marks: true, grade: 0.17}
  battery life: {source: text, seed: battery life, score: 1.0, marks: true, grade: 0.96}
  battery: {source: english_edges_partial, seed: computer, score: 0.475, marks: true, path: [computer, car, battery],
    grade: 0.85}
  warranty: {source: text, seed: battery life, score: 0.25, marks: true, grade: 0.78}
  extended warranty: {source: text, seed: battery life, score: 0.14, marks: false, grade: 0.22}
  1-year-warranty: {source: text, seed: battery life, score: 0.21, marks: true, grade: 0.17}
  charge time: {source: text, seed: battery life, score: 0.38, marks: true, grade: 0.33}
  protection warranty: {source: text, seed: battery life, score: 0.07, marks: true, grade: 0.33}
  life battery: {source: text, seed: battery life, score: 0.43, marks: true, grade: 0.33}
  battery timer: {source: text, seed: battery life, score: 0.26, marks: true, grade: 0.33}
  extended life battery: {source: text, seed: battery life, score: 0.37, marks: true, grade: 0.25}
  warranty protection: {source: text, seed: battery life, score: 0.02, marks: true, grade: 0.33}
  12 cell battery: {source: text, seed: battery life, score: 0.28, marks: true, grade: 0.33}
  battery cycle count: {source: text, seed: battery life, score: 0.29, marks: true, grade: 0.33}
  battery recharge cycles: {source: text, seed: battery life, score: 0.39, marks: true, grade: 0.17}
  warranty company: {source: text, seed: battery life, score: 0.03, marks: true, grade: 0.33}
  warranty period: {source: text, seed: battery life, score: 0.2, marks: true, grade: 0.33}
  software: {source: english_edges_partial, seed: computer, score: 0.599, marks: true, path: [computer, software],
    grade: 0.85}
  programs: {source: english_edges_partial, seed: computer, score: 0.554, marks: true, path: [computer, program],
    grade: 0.65}
  applications: {source: text, seed: software, score: 0.38, marks: true, grade: 0.42}
  iphoto: {source: text, seed: software, score: 0.07, marks: true, grade: 0.75}
  apps: {source: text, seed: software, score: 0.29, marks: true, grade: 0.39}
  computer programs: {source: text, seed: software, score: 0.33, marks: true, grade: 0.17}
  word program: {source: text, seed: software, score: 0.23, marks: true, grade: 0.33}
  update programs: {source: text, seed: software, score: 0.14, marks: true, grade: 0.33}
  vmware program: {source: text, seed: software, score: 0.14, marks: true, grade: 0.33}
  built-in apps: {source: text, seed: software, score: 0.14, marks: true, grade: 0.33}
  virus program: {source: text, seed: software, score: 0.28, marks: true, grade: 0.33}
  printer software: {source: text, seed: software, score: 0.22, marks: true, grade: 0.33}
  ms office apps: {source: text, seed: software, score: 0.24, marks: true, grade: 0.33}
  music software: {source: text, seed: software, score: 0.33, marks: true, grade: 0.33}
  sonic stage software: {source: text, seed: software, score: 0.21, marks: true, grade: 0.33}
  ms applications: {source: text, seed: software, score: 0.2, marks: true, grade: 0.17}
  ilife software: {source: text, seed: software, score: 0.31, marks: true, grade: 0.33}
  downloading apps: {source: text, seed: software, score: -0.05, marks: true, grade: 0.33}
  trial software: {source: text, seed: software, score: 0.45, marks: true, grade: 0.33}
  photo application: {source: text, seed: software, score: 0.08, marks: true, grade: 0.33}
  applications dvd: {source: text, seed: software, score: 0.37, marks: true, grade: 0.12}
  manylegacy programs: {source: text, seed: software, score: 0.17, marks: true, grade: 0.17}
  imovie program: {source: text, seed: software, score: 0.16, marks: true, grade: 0.33}
  software update: {source: text, seed: software, score: 0.38, marks: true, grade: 0.33}
  security program: {source: text, seed: software, score: 0.28, marks: true, grade: 0.33}
  software problems: {source: text, seed: software, score: 0.37, marks: true, grade: 0.33}
  photo detection software: {source: text, seed: software, score: 0.16, marks: true, grade: 0.33}
  proprietary software: {source: text, seed: software, score: 0.35, marks: true, grade: 0.33}
  music-management program: {source: text, seed: software, score: 0.21, marks: true, grade: 0.17}
  aftereffects programs: {source: text, seed: software, score: 0.1, marks: true, grade: 0.33}
  software options: {source: text, seed: software, score: 0.48, marks: true, grade: 0.33}
  apple applications: {source: text, seed: software, score: 0.19, marks: true, grade: 0.25}
  software packages: {source: text, seed: software, score: 0.42, marks: true, grade: 0.33}
  antivirus software: {source: text, seed: software, score: 0.27, marks: true, grade: 0.33}
  type program: {source: text, seed: software, score: 0.33, marks: true, grade: 0.17}
  pc software: {source: text, seed: software, score: 0.4, marks: true, grade: 0.17}
  suite of software: {source: text, seed: software, score: 0.43, marks: true, grade: 0.17}
  powerpoint program: {source: text, seed: software, score: 0.25, marks: true, grade: 0.33}
  mac: {source: seed, seed: mac, score: 1.0, marks: false, path: [mac], grade: 0.18}
  OS: {source: english_edges_partial, seed: computer, score: 0.599, marks: true, path: [computer, software, os],
    grade: 0.31}
  operating system: {source: text, seed: mac, score: 0.23, marks: true, grade: 0.5}
  mac mini: {source: text, seed: mac, score: 0.38, marks: true, grade: 0.4}
  macbook: {source: english_edges_partial, seed: laptop, score: 0.699, marks: false, path: [laptop, macbook], grade: 0.13}
  macbook pro: {source: text, seed: mac, score: 0.47, marks: false, grade: 0.09}
  OSX: {source: english_edges_partial, seed: mac, score: 0.728, marks: true, path: [mac, apple, osx], grade: 0.25}
  Mac OS: {source: text, seed: mac, score: 0.58, marks: false, grade: 0.22}
  mac book pro: {source: text, seed: mac, score: 0.36, marks: true, grade: 0.25}
  mac book: {source: text, seed: mac, score: 0.38, marks: true, grade: 0.12}
  mountain lion os: {source: text, seed: mac, score: 0.28, marks: true, grade: 0.17}
  mac white: {source: text, seed: mac, score: 0.41, marks: true, grade: 0.17}
  new os: {source: text, seed: mac, score: 0.11, marks: true, grade: 0.2}
  mac software: {source: text, seed: mac, score: 0.45, marks: true, grade: 0.33}
  mac osx: {source: text, seed: mac, score: 0.47, marks: true, grade: 0.17}
  mac 15.4: {source: text, seed: mac, score: 0.43, marks: true, grade: 0.33}
  mini mac: {source: text, seed: mac, score: 0.36, marks: true, grade: 0.12}
  mac os improvement: {source: text, seed: mac, score: 0.32, marks: true, grade: 0.33}
  based os: {source: text, seed: mac, score: 0.09, marks: true, grade: 0.17}
  mac offers: {source: text, seed: mac, score: 0.38, marks: true, grade: 0.17}
  windows operating system: {source: text, seed: mac, score: 0.07, marks: true, grade: 0.33}
  screen: {source: english_edges_partial, seed: computer, score: 0.484, marks: true, path: [computer, video game,
      screen], grade: 0.89}
  display: {source: text, seed: screen, score: 0.41, marks: true, grade: 0.75}
  monitor: {source: english_edges_partial, seed: computer, score: 0.514, marks: true, path: [computer, monitor],
    grade: 0.35}
  big screen: {source: text, seed: screen, score: 0.42, marks: true, grade: 0.38}
  17 inch screen: {source: text, seed: screen, score: 0.42, marks: true, grade: 0.5}
  black screen: {source: text, seed: screen, score: 0.28, marks: true, grade: 0.5}
  screen freezing: {source: text, seed: screen, score: 0.2, marks: true, grade: 0.33}
  screen display: {source: text, seed: screen, score: 0.57, marks: true, grade: 0.33}
  screen brightness: {source: text, seed: screen, score: 0.3, marks: true, grade: 0.33}
  see screen: {source: text, seed: screen, score: 0.49, marks: true, grade: 0.33}
  wide screen: {source: text, seed: screen, score: 0.35, marks: true, grade: 0.33}
  retina display display: {source: text, seed: screen, score: 0.21, marks: true, grade: 0.33}
  lcd: {source: text, seed: screen, score: 0.37, marks: true, grade: 0.2}
  lit screen: {source: text, seed: screen, score: 0.48, marks: true, grade: 0.33}
  glass screen: {source: text, seed: screen, score: 0.36, marks: true, grade: 0.33}
  retina display: {source: text, seed: screen, score: 0.18, marks: true, grade: 0.12}
  display screen: {source: text, seed: screen, score: 0.42, marks: true, grade: 0.33}
  stock screen: {source: text, seed: screen, score: 0.41, marks: true, grade: 0.33}
  21 " led screen: {source: text, seed: screen, score: 0.24, marks: true, grade: 0.33}
  led backlit screen: {source: text, seed: screen, score: 0.23, marks: true, grade: 0.33}
  led monitor: {source: text, seed: screen, score: 0.17, marks: true, grade: 0.33}
  led backlit display: {source: text, seed: screen, score: 0.2, marks: true, grade: 0.33}
  seventeen inch screen: {source: text, seed: screen, score: 0.29, marks: true, grade: 0.33}
  blank lighted screen: {source: text, seed: screen, score: 0.27, marks: true, grade: 0.33}
  screen graphics: {source: text, seed: screen, score: 0.53, marks: true, grade: 0.33}
  lcd screen: {source: text, seed: screen, score: 0.5, marks: true, grade: 0.17}
  acer screen: {source: text, seed: screen, score: 0.27, marks: true, grade: 0.17}
  frozen screens: {source: text, seed: screen, score: 0.32, marks: true, grade: 0.33}
  keyboard: {source: english_edges_partial, seed: computer, score: 0.566, marks: true, path: [computer, keyboard],
    grade: 0.89}
  keys: {source: text, seed: keyboard, score: 0.29, marks: true, grade: 0.8}
  buttons: {source: text, seed: keyboard, score: 0.25, marks: true, grade: 0.45}
  product key: {source: text, seed: keyboard, score: 0.19, marks: true, grade: 0.4}
  backlit keyboard: {source: text, seed: keyboard, score: 0.32, marks: true, grade: 0.5}
  key board: {source: text, seed: keyboard, score: 0.47, marks: true, grade: 0.5}
  key bindings: {source: text, seed: keyboard, score: 0.26, marks: true, grade: 0.33}
  clicking buttons: {source: text, seed: keyboard, score: 0.09, marks: true, grade: 0.33}
  apple keyboard: {source: text, seed: keyboard, score: 0.49, marks: true, grade: 0.12}
  delete key: {source: text, seed: keyboard, score: 0.19, marks: true, grade: 0.33}
  right click key: {source: text, seed: keyboard, score: 0.27, marks: true, grade: 0.33}
  forward delete key: {source: text, seed: keyboard, score: 0.08, marks: true, grade: 0.17}
  external keyboard: {source: text, seed: keyboard, score: 0.43, marks: true, grade: 0.17}
  left button: {source: text, seed: keyboard, score: 0.21, marks: true, grade: 0.33}
  touch control buttons: {source: text, seed: keyboard, score: 0.15, marks: true, grade: 0.33}
  secondary control buttons: {source: text, seed: keyboard, score: 0.2, marks: true, grade: 0.33}
  shift key: {source: text, seed: keyboard, score: 0.27, marks: true, grade: 0.33}
  keyboard functions: {source: text, seed: keyboard, score: 0.4, marks: true, grade: 0.33}
  right click button: {source: text, seed: keyboard, score: 0.08, marks: true, grade: 0.33}
  key on: {source: text, seed: keyboard, score: 0.08, marks: true, grade: 0.25}
  backlit keys: {source: text, seed: keyboard, score: 0.31, marks: true, grade: 0.33}
  regular layout keyboard: {source: text, seed: keyboard, score: 0.36, marks: true, grade: 0.33}
  left mouse key: {source: text, seed: keyboard, score: 0.27, marks: true, grade: 0.33}
  key combination: {source: text, seed: keyboard, score: 0.26, marks: true, grade: 0.17}
  10-key: {source: text, seed: keyboard, score: 0.18, marks: true, grade: 0.17}
  keyboard shortcuts: {source: text, seed: keyboard, score: 0.22, marks: true, grade: 0.17}
  one touch keys: {source: text, seed: keyboard, score: 0.29, marks: true, grade: 0.33}
  price: {source: text, seed: price, score: 1.0, marks: true, grade: 0.69}
  product: {source: english_edges_partial, seed: problem, score: 0.474, marks: true, path: [problem, answer, product],
    grade: 0.21}
  priced: {source: text, seed: price, score: 0.64, marks: true, grade: 0.21}
  shipping: {source: text, seed: price, score: 0.39, marks: true, grade: 0.25}
  cost: {source: text, seed: price, score: 0.45, marks: false, grade: 0.1}
  price tag: {source: text, seed: price, score: 0.32, marks: true, grade: 0.1}
  item: {source: english_edges_partial, seed: problem, score: 0.421, marks: false, path: [problem, fix, item], grade: 0.04}
  pc products: {source: text, seed: price, score: 0.0, marks: true, grade: 0.33}
  price premium: {source: text, seed: price, score: 0.32, marks: true, grade: 0.33}
  price-point: {source: text, seed: price, score: 0.42, marks: true, grade: 0.12}
  apple products: {source: text, seed: price, score: 0.05, marks: false, grade: 0.03}
  product support: {source: text, seed: price, score: 0.01, marks: true, grade: 0.33}
  pricing: {source: text, seed: price, score: 0.43, marks: true, grade: 0.33}
  quality: {source: text, seed: quality, score: 1.0, marks: true, grade: 0.66}
  performance: {source: english_edges_partial, seed: computer, score: 0.411, marks: true, path: [computer, entertainment,
      performance], grade: 0.55}
  speed: {source: text, seed: quality, score: 0.18, marks: true, grade: 0.38}
  build quality: {source: text, seed: quality, score: 0.51, marks: true, grade: 0.6}
  Quality Display: {source: text, seed: quality, score: 0.4, marks: true, grade: 0.5}
  speed difference: {source: text, seed: quality, score: -0.02, marks: true, grade: 0.17}
  hardware performance: {source: text, seed: quality, score: 0.21, marks: true, grade: 0.33}
  quality control: {source: text, seed: quality, score: 0.41, marks: true, grade: 0.33}
  graphics quality: {source: text, seed: quality, score: 0.26, marks: true, grade: 0.33}
  screen quality: {source: text, seed: quality, score: 0.39, marks: true, grade: 0.33}
  quality-exactly: {source: text, seed: quality, score: 0.46, marks: true, grade: 0.17}
  built quality: {source: text, seed: quality, score: 0.48, marks: true, grade: 0.33}
  signature quality: {source: text, seed: quality, score: 0.33, marks: true, grade: 0.17}
  definition quality: {source: text, seed: quality, score: 0.51, marks: true, grade: 0.33}
  picture quality: {source: text, seed: quality, score: 0.5, marks: true, grade: 0.33}
  higher-quality: {source: text, seed: quality, score: 0.47, marks: true, grade: 0.17}
  internet speed: {source: text, seed: quality, score: -0.07, marks: true, grade: 0.33}
  touchpad: {source: text, seed: touchpad, score: 1.0, marks: true, grade: 0.85}
  mouse: {source: english_edges_partial, seed: computer, score: 0.531, marks: true, path: [computer, mouse], grade: 0.5}
  trackpad: {source: text, seed: touchpad, score: 0.53, marks: true, grade: 0.72}
  touch pad: {source: text, seed: touchpad, score: 0.63, marks: true, grade: 0.67}
  mousepad: {source: english_edges_partial, seed: laptop, score: 0.414, marks: true, path: [laptop, desk, mousepad],
    grade: 0.64}
  mouse pad: {source: text, seed: touchpad, score: 0.48, marks: true, grade: 0.58}
  mouse buttons: {source: text, seed: touchpad, score: 0.28, marks: true, grade: 0.5}
  wireless mouse: {source: text, seed: touchpad, score: 0.11, marks: true, grade: 0.5}
  pad: {source: text, seed: touchpad, score: 0.37, marks: true, grade: 0.38}
  track pad: {source: text, seed: touchpad, score: 0.28, marks: true, grade: 0.5}
  touch-mouse: {source: text, seed: touchpad, score: 0.45, marks: true, grade: 0.33}
  mouse cable: {source: text, seed: touchpad, score: 0.2, marks: true, grade: 0.33}
  external mouse: {source: text, seed: touchpad, score: 0.25, marks: true, grade: 0.12}
  mouse command buttons: {source: text, seed: touchpad, score: 0.29, marks: true, grade: 0.33}
  mouse on: {source: text, seed: touchpad, score: 0.3, marks: true, grade: 0.33}
  mousepad sensitivity: {source: text, seed: touchpad, score: 0.52, marks: true, grade: 0.33}
  mouse pointer: {source: text, seed: touchpad, score: 0.33, marks: true, grade: 0.33}
  glass touchpad: {source: text, seed: touchpad, score: 0.45, marks: true, grade: 0.33}
  dual touchpad mode: {source: text, seed: touchpad, score: 0.4, marks: true, grade: 0.33}
  mouse click menu: {source: text, seed: touchpad, score: 0.16, marks: true, grade: 0.33}
  wireless keyboard / mouse: {source: text, seed: touchpad, score: 0.16, marks: true, grade: 0.33}
  size: {source: text, seed: size, score: 1.0, marks: true, grade: 0.72}
  weight: {source: text, seed: size, score: 0.42, marks: true, grade: 0.81}
  resolution: {source: text, seed: size, score: 0.29, marks: true, grade: 0.72}
  screen size: {source: text, seed: size, score: 0.43, marks: true, grade: 0.75}
  sized: {source: text, seed: size, score: 0.64, marks: false, grade: 0.08}
  pixel sizes: {source: text, seed: size, score: 0.3, marks: true, grade: 0.33}
  video resolution: {source: text, seed: size, score: 0.18, marks: true, grade: 0.33}
  screen resolutions: {source: text, seed: size, score: 0.19, marks: true, grade: 0.33}
  service: {source: english_edges_partial, seed: problem, score: 0.445, marks: true, path: [problem, fix, service],
    grade: 0.8}
  customer service: {source: text, seed: service, score: 0.56, marks: true, grade: 0.7}
  service center: {source: text, seed: service, score: 0.4, marks: true, grade: 0.36}
  customer: {source: text, seed: service, score: 0.33, marks: true, grade: 0.18}
  warranty service: {source: text, seed: service, score: 0.35, marks: true, grade: 0.5}
  rma service: {source: text, seed: service, score: 0.28, marks: true, grade: 0.33}
  services hotlines: {source: text, seed: service, score: 0.41, marks: true, grade: 0.33}
  service life: {source: text, seed: service, score: 0.36, marks: true, grade: 0.33}
  lg service center: {source: text, seed: service, score: 0.24, marks: true, grade: 0.17}
  technical service: {source: text, seed: service, score: 0.42, marks: true, grade: 0.33}
  quality of service: {source: text, seed: service, score: 0.36, marks: true, grade: 0.33}
  top service: {source: text, seed: service, score: 0.4, marks: true, grade: 0.33}
  video-chat services: {source: text, seed: service, score: 0.13, marks: true, grade: 0.17}
  delivery service: {source: text, seed: service, score: 0.37, marks: true, grade: 0.33}
  repair service: {source: text, seed: service, score: 0.33, marks: true, grade: 0.33}
  use: {source: english_edges_partial, seed: computer, score: 0.447, marks: true, path: [computer, office, use],
    grade: 0.27}
  internet use: {source: text, seed: use, score: 0.2, marks: true, grade: 0.17}
  usage: {source: english_edges_partial, seed: problem, score: 0.413, marks: true, path: [problem, work, usage],
    grade: 0.33}
  hard drive: {source: english_edges_partial, seed: computer, score: 0.574, marks: true, path: [computer, hard drive],
    grade: 0.83}
  dvd drive: {source: text, seed: hard drive, score: 0.32, marks: true, grade: 0.6}
  disc drive: {source: text, seed: hard drive, score: 0.44, marks: true, grade: 0.6}
  hard disk: {source: text, seed: hard drive, score: 0.61, marks: true, grade: 0.38}
  disk drive: {source: english_edges_partial, seed: computer, score: 0.477, marks: true, path: [computer, disk,
      disk drive], grade: 0.5}
  hard disc: {source: english_edges_partial, seed: computer, score: 0.431, marks: true, path: [computer, data, hard
        disc], grade: 0.5}
  harddrive: {source: text, seed: hard drive, score: 0.56, marks: true, grade: 0.38}
  HDD: {source: text, seed: hard drive, score: 0.48, marks: true, grade: 0.38}
  cd drive: {source: text, seed: hard drive, score: 0.24, marks: true, grade: 0.5}
  disk: {source: english_edges_partial, seed: computer, score: 0.553, marks: true, path: [computer, disk], grade: 0.17}
  spinning hard disk: {source: text, seed: hard drive, score: 0.49, marks: true, grade: 0.17}
  ssd drive: {source: text, seed: hard drive, score: 0.42, marks: true, grade: 0.17}
  hard drive light: {source: text, seed: hard drive, score: 0.36, marks: true, grade: 0.33}
  external dvd drive: {source: text, seed: hard drive, score: 0.23, marks: true, grade: 0.17}
  windows disc: {source: text, seed: hard drive, score: 0.26, marks: true, grade: 0.17}
  dvd drive firewire port: {source: text, seed: hard drive, score: 0.21, marks: true, grade: 0.33}
  toshiba: {source: text, seed: toshiba, score: 1.0, marks: true, grade: 0.25}
  netbook: {source: text, seed: toshiba, score: 0.24, marks: true, grade: 0.25}
  toshiba laptop: {source: text, seed: toshiba, score: 0.54, marks: true, grade: 0.33}
  toshiba net book: {source: text, seed: toshiba, score: 0.4, marks: true, grade: 0.33}
  toshiba satellite laptop: {source: text, seed: toshiba, score: 0.51, marks: true, grade: 0.33}
  toshiba-specific: {source: text, seed: toshiba, score: 0.52, marks: true, grade: 0.17}
  netbook pc: {source: text, seed: toshiba, score: 0.32, marks: true, grade: 0.17}
  toshiba lap top: {source: text, seed: toshiba, score: 0.65, marks: true, grade: 0.33}
  toshiba satellite: {source: text, seed: toshiba, score: 0.52, marks: false, grade: 0.17}
  memory: {source: english_edges_partial, seed: computer, score: 0.486, marks: true, path: [computer, memory], grade: 0.69}
  ram: {source: english_edges_partial, seed: computer, score: 0.411, marks: true, path: [computer, tool, ram], grade: 0.77}
  storage: {source: english_edges_partial, seed: computer, score: 0.46, marks: true, path: [computer, storage],
    grade: 0.67}
  2GB: {source: text, seed: memory, score: 0.34, marks: true, grade: 0.17}
  memory stick: {source: text, seed: memory, score: 0.4, marks: true, grade: 0.38}
  2 gb of ram: {source: text, seed: memory, score: 0.38, marks: true, grade: 0.33}
  ram slots: {source: text, seed: memory, score: 0.32, marks: true, grade: 0.33}
  16gb: {source: text, seed: memory, score: 0.31, marks: true, grade: 0.17}
  ram support: {source: text, seed: memory, score: 0.3, marks: true, grade: 0.33}
  16gb ram: {source: text, seed: memory, score: 0.46, marks: true, grade: 0.25}
  4gb stick of ram: {source: text, seed: memory, score: 0.27, marks: true, grade: 0.33}
  2gb ram stick: {source: text, seed: memory, score: 0.28, marks: true, grade: 0.17}
  4g of ram: {source: text, seed: memory, score: 0.24, marks: true, grade: 0.33}
  sd memory card reader: {source: text, seed: memory, score: 0.22, marks: true, grade: 0.33}
  sd memory car expansion: {source: text, seed: memory, score: 0.26, marks: true, grade: 0.33}
  graphics: {source: text, seed: graphics, score: 1.0, marks: true, grade: 0.75}
  pictures: {source: english_edges_partial, seed: computer, score: 0.431, marks: true, path: [computer, house, pictures],
    grade: 0.29}
  colors: {source: english_edges_partial, seed: computer, score: 0.453, marks: true, path: [computer, apple, color],
    grade: 0.67}
  image: {source: text, seed: graphics, score: 0.38, marks: true, grade: 0.67}
  graphic chip: {source: text, seed: graphics, score: 0.32, marks: true, grade: 0.5}
  graphic design: {source: text, seed: graphics, score: 0.42, marks: true, grade: 0.1}
  color reproduction: {source: text, seed: graphics, score: 0.23, marks: true, grade: 0.33}
  graphics editing: {source: text, seed: graphics, score: 0.38, marks: true, grade: 0.33}
  graphics chipset: {source: text, seed: graphics, score: 0.2, marks: true, grade: 0.17}
  beast graphics: {source: text, seed: graphics, score: 0.35, marks: true, grade: 0.33}
  intel 4000 graphics: {source: text, seed: graphics, score: 0.23, marks: true, grade: 0.12}
  gray color: {source: text, seed: graphics, score: 0.11, marks: true, grade: 0.33}
  disk image: {source: text, seed: graphics, score: 0.04, marks: true, grade: 0.33}
  speakers: {source: english_edges_partial, seed: computer, score: 0.489, marks: true, path: [computer, desktop,
      speakers], grade: 0.86}
  sound: {source: text, seed: speakers, score: 0.45, marks: true, grade: 0.62}
  headphones: {source: text, seed: speakers, score: 0.35, marks: true, grade: 0.62}
  subwoofer: {source: text, seed: speakers, score: 0.46, marks: true, grade: 0.5}
  sound quality: {source: text, seed: speakers, score: 0.26, marks: true, grade: 0.5}
  sound card: {source: text, seed: speakers, score: 0.22, marks: true, grade: 0.33}
  headphone jack: {source: text, seed: speakers, score: 0.28, marks: true, grade: 0.33}
  speaker grill: {source: text, seed: speakers, score: 0.32, marks: true, grade: 0.17}
  external speaker - sound: {source: text, seed: speakers, score: 0.34, marks: true, grade: 0.33}
  bass: {source: text, seed: speakers, score: 0.32, marks: true, grade: 0.33}
  sound output quality: {source: text, seed: speakers, score: 0.32, marks: true, grade: 0.33}
  internal speakers: {source: text, seed: speakers, score: 0.49, marks: true, grade: 0.33}
  features: {source: text, seed: features, score: 1.0, marks: true, grade: 0.56}
  multi-touch features: {source: text, seed: features, score: 0.31, marks: true, grade: 0.17}
  drop feature: {source: text, seed: features, score: 0.26, marks: true, grade: 0.33}
  windows 7: {source: text, seed: windows 7, score: 1.0, marks: true, grade: 0.42}
  windows 8: {source: text, seed: windows 7, score: 0.37, marks: true, grade: 0.65}
  windows: {source: english_edges_partial, seed: mac, score: 0.575, marks: false, path: [mac, apple, windows], grade: 0.1}
  Windows 7 Starter: {source: text, seed: windows 7, score: 0.46, marks: true, grade: 0.42}
  win8: {source: text, seed: windows 7, score: 0.31, marks: true, grade: 0.17}
  windows 7 ultimate: {source: text, seed: windows 7, score: 0.4, marks: true, grade: 0.17}
  windows vista: {source: text, seed: windows 7, score: 0.34, marks: true, grade: 0.2}
  windows 8 set-up: {source: text, seed: windows 7, score: 0.15, marks: true, grade: 0.17}
  design: {source: english_edges_partial, seed: computer, score: 0.418, marks: true, path: [computer, apple, design],
    grade: 0.62}
  construction: {source: text, seed: design, score: 0.38, marks: true, grade: 0.57}
  built: {source: text, seed: design, score: 0.27, marks: true, grade: 0.19}
  build: {source: english_edges_partial, seed: computer, score: 0.417, marks: true, path: [computer, house, build],
    grade: 0.36}
  construction quality: {source: text, seed: design, score: 0.25, marks: true, grade: 0.5}
  engineering design: {source: text, seed: design, score: 0.53, marks: true, grade: 0.33}
  design tools: {source: text, seed: design, score: 0.33, marks: true, grade: 0.33}
  motherboard: {source: english_edges_partial, seed: computer, score: 0.538, marks: true, path: [computer, motherboard],
    grade: 0.75}
  hardware: {source: english_edges_partial, seed: computer, score: 0.599, marks: true, path: [computer, software,
      hardware], grade: 0.31}
  mother board: {source: text, seed: motherboard, score: 0.63, marks: true, grade: 0.67}
  bios: {source: text, seed: motherboard, score: 0.39, marks: true, grade: 0.5}
  logic board: {source: text, seed: motherboard, score: 0.51, marks: true, grade: 0.5}
  motherboard chip: {source: text, seed: motherboard, score: 0.48, marks: true, grade: 0.33}
  hardware problems: {source: text, seed: motherboard, score: 0.37, marks: true, grade: 0.25}
  processor: {source: english_edges_partial, seed: computer, score: 0.599, marks: true, path: [computer, processor],
    grade: 0.68}
  graphics card: {source: text, seed: processor, score: 0.3, marks: true, grade: 0.57}
  video card: {source: english_edges_partial, seed: computer, score: 0.431, marks: true, path: [computer, video
        card], grade: 0.38}
  CPU: {source: english_edges_partial, seed: computer, score: 0.59, marks: true, path: [computer, cpu], grade: 0.17}
  ati graphics card: {source: text, seed: processor, score: 0.17, marks: true, grade: 0.33}
  amd turin processor: {source: text, seed: processor, score: 0.43, marks: true, grade: 0.33}
  dual graphics cards: {source: text, seed: processor, score: 0.19, marks: true, grade: 0.17}
  i5 processor: {source: text, seed: processor, score: 0.54, marks: true, grade: 0.33}
  i3 processor: {source: text, seed: processor, score: 0.41, marks: true, grade: 0.33}
  processor speed: {source: text, seed: processor, score: 0.42, marks: true, grade: 0.33}
  core processors: {source: text, seed: processor, score: 0.51, marks: true, grade: 0.17}
  core amd: {source: text, seed: processor, score: 0.46, marks: true, grade: 0.17}
  usb ports: {source: text, seed: usb ports, score: 1.0, marks: true, grade: 0.82}
  ports: {source: english_edges_partial, seed: computer, score: 0.42, marks: true, path: [computer, file, port],
    grade: 0.56}
  HDMI port: {source: text, seed: usb ports, score: 0.25, marks: true, grade: 0.6}
  thunderbolt port: {source: text, seed: usb ports, score: 0.26, marks: true, grade: 0.5}
  magsafe port: {source: text, seed: usb ports, score: 0.25, marks: true, grade: 0.33}
  vga port: {source: text, seed: usb ports, score: 0.25, marks: true, grade: 0.33}
  usb devices: {source: text, seed: usb ports, score: 0.49, marks: true, grade: 0.33}
  docking port: {source: text, seed: usb ports, score: 0.35, marks: true, grade: 0.33}
  usb port wires: {source: text, seed: usb ports, score: 0.5, marks: true, grade: 0.33}
  ac power port: {source: text, seed: usb ports, score: 0.18, marks: true, grade: 0.33}
  usb 2 ports: {source: text, seed: usb ports, score: 0.68, marks: true, grade: 0.33}
  s-video port: {source: text, seed: usb ports, score: 0.2, marks: true, grade: 0.33}
  looks: {source: text, seed: looks, score: 1.0, marks: true, grade: 0.38}
  appearance: {source: text, seed: looks, score: 0.26, marks: true, grade: 0.6}
  looking: {source: text, seed: looks, score: 0.4, marks: false, grade: 0.05}
  gaming look: {source: text, seed: looks, score: 0.37, marks: true, grade: 0.33}
  system: {source: english_edges_partial, seed: computer, score: 0.569, marks: true, path: [computer, system], grade: 0.41}
  operating system files: {source: text, seed: system, score: 0.19, marks: true, grade: 0.33}
  running system: {source: text, seed: system, score: 0.3, marks: true, grade: 0.33}
  wireless system: {source: text, seed: system, score: 0.14, marks: true, grade: 0.33}
  system clock: {source: text, seed: system, score: 0.19, marks: true, grade: 0.33}
  leopard running system: {source: text, seed: system, score: 0.11, marks: true, grade: 0.17}
  ventilation system: {source: text, seed: system, score: 0.24, marks: true, grade: 0.33}
  firewire cable system: {source: text, seed: system, score: 0.1, marks: true, grade: 0.33}
  windows system: {source: text, seed: system, score: 0.36, marks: true, grade: 0.33}
  desktop system: {source: text, seed: system, score: 0.21, marks: true, grade: 0.33}
  wifi: {source: text, seed: wifi, score: 1.0, marks: true, grade: 0.6}
  wireless: {source: text, seed: wifi, score: 0.44, marks: true, grade: 0.5}
  internet connection: {source: text, seed: wifi, score: 0.34, marks: true, grade: 0.5}
  wireless internet: {source: text, seed: wifi, score: 0.4, marks: true, grade: 0.3}
  internet connectivity: {source: text, seed: wifi, score: 0.33, marks: true, grade: 0.33}
  wireless network: {source: text, seed: wifi, score: 0.38, marks: true, grade: 0.12}
  wifi system: {source: text, seed: wifi, score: 0.45, marks: true, grade: 0.33}
  wireless provider: {source: text, seed: wifi, score: 0.41, marks: true, grade: 0.17}
  home internet: {source: text, seed: wifi, score: 0.31, marks: true, grade: 0.33}
  wifi capability: {source: text, seed: wifi, score: 0.41, marks: true, grade: 0.33}
  wifi card: {source: text, seed: wifi, score: 0.45, marks: true, grade: 0.33}
  wireless internet access: {source: text, seed: wifi, score: 0.37, marks: true, grade: 0.33}
  wireless router: {source: text, seed: wifi, score: 0.34, marks: true, grade: 0.17}
  wlan: {source: text, seed: wifi, score: 0.37, marks: true, grade: 0.17}
  power supply: {source: text, seed: power supply, score: 1.0, marks: true, grade: 0.8}
  charger: {source: english_edges_partial, seed: computer, score: 0.402, marks: true, path: [computer, device, charger],
    grade: 0.6}
  power supply problem: {source: text, seed: power supply, score: 0.55, marks: true, grade: 0.33}
  external power supply: {source: text, seed: power supply, score: 0.47, marks: true, grade: 0.33}
  wall charger: {source: text, seed: power supply, score: 0.19, marks: true, grade: 0.33}
  power supply cord: {source: text, seed: power supply, score: 0.52, marks: true, grade: 0.33}
  charge: {source: text, seed: power supply, score: 0.23, marks: false, grade: 0.03}
  charging: {source: text, seed: power supply, score: 0.22, marks: true, grade: 0.12}
  set up: {source: text, seed: set up, score: 1.0, marks: true, grade: 0.46}
  setup: {source: text, seed: set up, score: 0.58, marks: true, grade: 0.39}
  install: {source: english_edges_partial, seed: computer, score: 0.404, marks: false, path: [computer, office,
      install], grade: 0.19}
  configure: {source: text, seed: set up, score: 0.31, marks: true, grade: 0.5}
  of set up: {source: text, seed: set up, score: 0.65, marks: true, grade: 0.33}
  power: {source: english_edges_partial, seed: computer, score: 0.46, marks: true, path: [computer, power], grade: 0.39}
  power cord: {source: text, seed: power, score: 0.32, marks: true, grade: 0.5}
  power adapter: {source: text, seed: power, score: 0.19, marks: true, grade: 0.5}
  power-off: {source: text, seed: power, score: 0.19, marks: true, grade: 0.12}
  power plug: {source: text, seed: power, score: 0.33, marks: true, grade: 0.33}
  power light: {source: text, seed: power, score: 0.36, marks: true, grade: 0.17}
  graphic power: {source: text, seed: power, score: 0.33, marks: true, grade: 0.33}
  power plus cords: {source: text, seed: power, score: 0.21, marks: true, grade: 0.33}
  processing power: {source: text, seed: power, score: 0.37, marks: true, grade: 0.33}
  carry: {source: text, seed: carry, score: 1.0, marks: true, grade: 0.28}
  bag: {source: text, seed: carry, score: 0.34, marks: true, grade: 0.25}
  packing: {source: text, seed: carry, score: 0.33, marks: true, grade: 0.38}
  transport: {source: text, seed: carry, score: 0.41, marks: true, grade: 0.4}
  handle: {source: text, seed: carry, score: 0.49, marks: false, grade: 0.1}
  transporting: {source: text, seed: carry, score: 0.39, marks: true, grade: 0.33}
  maintain: {source: text, seed: carry, score: 0.33, marks: true, grade: 0.17}
  travel: {source: text, seed: carry, score: 0.45, marks: false, grade: 0.06}
  games: {source: english_edges_partial, seed: time, score: 0.484, marks: true, path: [time, game], grade: 0.24}
  gaming: {source: text, seed: games, score: 0.49, marks: true, grade: 0.15}
  gaming capabilities: {source: text, seed: games, score: 0.34, marks: true, grade: 0.33}
  played: {source: text, seed: games, score: 0.35, marks: true, grade: 0.2}
  action pack games: {source: text, seed: games, score: 0.34, marks: true, grade: 0.33}
  tech support: {source: text, seed: tech support, score: 1.0, marks: true, grade: 0.35}
  customer support: {source: text, seed: tech support, score: 0.38, marks: true, grade: 0.5}
  acer support: {source: text, seed: tech support, score: 0.32, marks: true, grade: 0.33}
  technician: {source: text, seed: tech support, score: 0.45, marks: false, grade: 0.08}
  support line: {source: text, seed: tech support, score: 0.33, marks: true, grade: 0.33}
  it support technicians: {source: text, seed: tech support, score: 0.54, marks: true, grade: 0.17}
  sales support: {source: text, seed: tech support, score: 0.32, marks: true, grade: 0.33}
  firmware patch: {source: text, seed: tech support, score: 0.31, marks: true, grade: 0.17}
  technical support: {source: text, seed: tech support, score: 0.61, marks: true, grade: 0.2}
  ASUS: {source: text, seed: ASUS, score: 1.0, marks: true, grade: 0.46}
  asus tech support: {source: text, seed: ASUS, score: 0.41, marks: true, grade: 0.33}
  ascer: {source: text, seed: ASUS, score: 0.33, marks: true, grade: 0.17}
  asus laptop: {source: text, seed: ASUS, score: 0.49, marks: true, grade: 0.17}
  aspire: {source: text, seed: ASUS, score: 0.44, marks: true, grade: 0.12}
  drivers: {source: text, seed: drivers, score: 1.0, marks: true, grade: 0.73}
  driver updates: {source: text, seed: drivers, score: 0.37, marks: true, grade: 0.33}
  lan device drivers: {source: text, seed: drivers, score: 0.42, marks: true, grade: 0.17}
  blue screen: {source: text, seed: blue screen, score: 1.0, marks: true, grade: 0.85}
  overheating: {source: text, seed: blue screen, score: 0.35, marks: false, grade: 0.07}
  crashing: {source: text, seed: blue screen, score: 0.31, marks: false, grade: 0.08}
  HP: {source: text, seed: HP, score: 1.0, marks: false, grade: 0.12}
  hp desktop: {source: text, seed: HP, score: 0.55, marks: true, grade: 0.12}
  hp pc: {source: text, seed: HP, score: 0.51, marks: true, grade: 0.17}
  hp pavillion: {source: text, seed: HP, score: 0.58, marks: true, grade: 0.25}
  navigate: {source: text, seed: navigate, score: 1.0, marks: true, grade: 0.62}
  navigation: {source: text, seed: navigate, score: 0.54, marks: true, grade: 0.4}
  start menu: {source: text, seed: navigate, score: 0.32, marks: true, grade: 0.5}
  routes: {source: text, seed: navigate, score: 0.41, marks: true, grade: 0.12}
  maneuver: {source: text, seed: navigate, score: 0.48, marks: true, grade: 0.33}
  case: {source: english_edges_partial, seed: problem, score: 0.425, marks: true, path: [problem, case], grade: 0.36}
  casing: {source: text, seed: case, score: 0.32, marks: true, grade: 0.5}
  leather carrying case: {source: text, seed: case, score: 0.22, marks: true, grade: 0.33}
  bluetooth: {source: text, seed: bluetooth, score: 1.0, marks: true, grade: 0.64}
  bluetooth mouse: {source: text, seed: bluetooth, score: 0.49, marks: true, grade: 0.5}
  bluetooth devices: {source: text, seed: bluetooth, score: 0.63, marks: true, grade: 0.33}
  bluetooth interface: {source: text, seed: bluetooth, score: 0.47, marks: true, grade: 0.33}
  bluetooth 3: {source: text, seed: bluetooth, score: 0.52, marks: true, grade: 0.33}
  boot up: {source: text, seed: boot up, score: 1.0, marks: true, grade: 0.45}
  logging on: {source: text, seed: boot up, score: 0.39, marks: true, grade: 0.17}
  booting up: {source: text, seed: boot up, score: 0.81, marks: true, grade: 0.17}
  booting: {source: text, seed: boot up, score: 0.49, marks: true, grade: 0.12}
  installed: {source: text, seed: boot up, score: 0.31, marks: false, grade: 0.03}
  boot time: {source: text, seed: boot up, score: 0.42, marks: true, grade: 0.33}
  virus protection: {source: text, seed: virus protection, score: 1.0, marks: true, grade: 0.6}
  virus control: {source: text, seed: virus protection, score: 0.45, marks: true, grade: 0.33}
  virus protection programs: {source: text, seed: virus protection, score: 0.65, marks: true, grade: 0.33}
  virus: {source: english_edges_partial, seed: computer, score: 0.551, marks: false, path: [computer, virus], grade: 0.05}
  virus-resistant: {source: text, seed: virus protection, score: 0.37, marks: true, grade: 0.17}
  virus scan: {source: text, seed: virus protection, score: 0.31, marks: true, grade: 0.33}
  norton firewall: {source: text, seed: virus protection, score: 0.31, marks: true, grade: 0.33}
  symantec licenses: {source: text, seed: virus protection, score: 0.3, marks: true, grade: 0.17}
  space: {source: text, seed: space, score: 1.0, marks: true, grade: 0.6}
  space restrictions: {source: text, seed: space, score: 0.41, marks: true, grade: 0.17}
  hard disk space: {source: text, seed: space, score: 0.35, marks: true, grade: 0.17}
  camera: {source: english_edges_partial, seed: computer, score: 0.514, marks: true, path: [computer, machine, camera],
    grade: 0.38}
  web cam: {source: text, seed: camera, score: 0.43, marks: true, grade: 0.5}
  video shot: {source: text, seed: camera, score: 0.32, marks: true, grade: 0.33}
  built-in webcam: {source: text, seed: camera, score: 0.39, marks: true, grade: 0.25}
  photo booth: {source: text, seed: camera, score: 0.32, marks: true, grade: 0.17}
  operation: {source: text, seed: operation, score: 1.0, marks: true, grade: 0.5}
  operate: {source: english_edges_partial, seed: computer, score: 0.417, marks: true, path: [computer, mouse, operate],
    grade: 0.25}
  operation system: {source: english_edges_partial, seed: computer, score: 0.41, marks: true, path: [computer, operation
        system], grade: 0.33}
  mbp: {source: text, seed: mbp, score: 1.0, marks: true, grade: 0.38}
  hinge: {source: text, seed: hinge, score: 1.0, marks: true, grade: 0.62}
  equipment: {source: english_edges_partial, seed: computer, score: 0.503, marks: true, path: [computer, car, equipment],
    grade: 0.57}
  cooling system: {source: text, seed: cooling system, score: 1.0, marks: true, grade: 0.6}
  cooling pad: {source: text, seed: cooling system, score: 0.37, marks: true, grade: 0.33}
  viruses: {source: text, seed: viruses, score: 1.0, marks: true, grade: 0.34}
  drive: {source: english_edges_partial, seed: computer, score: 0.492, marks: true, path: [computer, car, drive],
    grade: 0.5}
  mini: {source: text, seed: mini, score: 1.0, marks: true, grade: 0.38}
  support: {source: text, seed: support, score: 1.0, marks: true, grade: 0.28}
  desktop: {source: english_edges_partial, seed: computer, score: 0.693, marks: true, path: [computer, desktop],
    grade: 0.19}
  video: {source: english_edges_partial, seed: computer, score: 0.414, marks: true, path: [computer, game, video],
    grade: 0.23}
  play: {source: text, seed: play, score: 1.0, marks: true, grade: 0.19}
  fan: {source: english_edges_partial, seed: computer, score: 0.416, marks: true, path: [computer, window, fan],
    grade: 0.25}
  webcam: {source: text, seed: webcam, score: 1.0, marks: true, grade: 0.5}
  volume: {source: text, seed: volume, score: 1.0, marks: true, grade: 0.5}
  built-in: {source: text, seed: built-in, score: 1.0, marks: true, grade: 0.27}
  type: {source: english_edges_partial, seed: computer, score: 0.408, marks: true, path: [computer, type], grade: 0.29}
  portability: {source: text, seed: portability, score: 1.0, marks: true, grade: 0.23}
  imovie: {source: text, seed: imovie, score: 1.0, marks: true, grade: 0.5}
  connections: {source: english_edges_partial, seed: computer, score: 0.418, marks: true, path: [computer, box,
      connection], grade: 0.36}
  garageband: {source: text, seed: garageband, score: 1.0, marks: true, grade: 0.38}
  printers: {source: english_edges_partial, seed: computer, score: 0.546, marks: true, path: [computer, printer],
    grade: 0.43}
  processing: {source: text, seed: processing, score: 1.0, marks: true, grade: 0.42}
  MacConnection: {source: text, seed: MacConnection, score: 1.0, marks: true, grade: 0.36}
  load: {source: english_edges_partial, seed: computer, score: 0.415, marks: true, path: [computer, power, load],
    grade: 0.17}
  edges: {source: text, seed: edges, score: 1.0, marks: true, grade: 0.43}
  compaq: {source: text, seed: compaq, score: 1.0, marks: true, grade: 0.22}
  setting: {source: text, seed: setting, score: 1.0, marks: true, grade: 0.25}
  iLife: {source: text, seed: iLife, score: 1.0, marks: true, grade: 0.5}
  cable: {source: english_edges_partial, seed: computer, score: 0.521, marks: true, path: [computer, cable], grade: 0.3}
  aluminum: {source: text, seed: aluminum, score: 1.0, marks: true, grade: 0.33}
  specs: {source: text, seed: specs, score: 1.0, marks: true, grade: 0.17}
  files: {source: english_edges_partial, seed: computer, score: 0.441, marks: true, path: [computer, desk, files],
    grade: 0.15}
  function: {source: text, seed: function, score: 1.0, marks: true, grade: 0.25}
  page: {source: english_edges_partial, seed: computer, score: 0.407, marks: true, path: [computer, work, page],
    grade: 0.21}
  camper: {source: text, seed: camper, score: 1.0, marks: true, grade: 0.3}
  SSD: {source: text, seed: SSD, score: 1.0, marks: true, grade: 0.33}
  xp: {source: text, seed: xp, score: 1.0, marks: true, grade: 0.17}
  signals: {source: text, seed: signals, score: 1.0, marks: true, grade: 0.5}
  dvd: {source: text, seed: dvd, score: 1.0, marks: true, grade: 0.42}
  itunes: {source: text, seed: itunes, score: 1.0, marks: true, grade: 0.15}
  air: {source: text, seed: air, score: 1.0, marks: true, grade: 0.2}
  presentations: {source: text, seed: presentations, score: 1.0, marks: true, grade: 0.28}
  fingerprints: {source: text, seed: fingerprints, score: 1.0, marks: true, grade: 0.5}
  functionality: {source: text, seed: functionality, score: 1.0, marks: true, grade: 0.4}
  cords: {source: english_edges_partial, seed: computer, score: 0.49, marks: true, path: [computer, cable, cord],
    grade: 0.3}
  manufacturing: {source: english_edges_partial, seed: computer, score: 0.434, marks: true, path: [computer, machine,
      manufacturing], grade: 0.25}
  word processing: {source: text, seed: word processing, score: 1.0, marks: true, grade: 0.25}
  card: {source: english_edges_partial, seed: computer, score: 0.409, marks: true, path: [computer, house, card],
    grade: 0.14}
  DC jack: {source: text, seed: DC jack, score: 1.0, marks: true, grade: 0.38}
  recovery discs: {source: text, seed: recovery discs, score: 1.0, marks: true, grade: 0.5}
  address: {source: text, seed: address, score: 1.0, marks: true, grade: 0.17}
  cover: {source: text, seed: cover, score: 1.0, marks: true, grade: 0.33}
  internal: {source: text, seed: internal, score: 1.0, marks: true, grade: 0.25}
  dv4: {source: text, seed: dv4, score: 1.0, marks: true, grade: 0.3}
  font: {source: english_edges_partial, seed: computer, score: 0.404, marks: true, path: [computer, font], grade: 0.5}
  video editing: {source: text, seed: video editing, score: 1.0, marks: true, grade: 0.38}
  microphone: {source: text, seed: microphone, score: 1.0, marks: true, grade: 0.38}
  SATA controller: {source: text, seed: SATA controller, score: 1.0, marks: true, grade: 0.5}
  editing: {source: english_edges_partial, seed: computer, score: 0.419, marks: true, path: [computer, using computer,
      editing], grade: 0.38}
  Internet Explorer: {source: text, seed: Internet Explorer, score: 1.0, marks: true, grade: 0.5}
  iworks: {source: text, seed: iworks, score: 1.0, marks: true, grade: 0.12}
  security: {source: text, seed: security, score: 1.0, marks: true, grade: 0.5}
  CD/DVD player: {source: text, seed: CD/DVD player, score: 1.0, marks: true, grade: 0.25}
  electronic: {source: english_edges_partial, seed: computer, score: 0.572, marks: true, path: [computer, device,
      electronics], grade: 0.12}
  web browsing: {source: text, seed: web browsing, score: 1.0, marks: true, grade: 0.25}
  OpenOffice: {source: text, seed: OpenOffice, score: 1.0, marks: true, grade: 0.5}
  hdmi cables: {source: text, seed: hdmi cables, score: 1.0, marks: true, grade: 0.5}
  spyware: {source: text, seed: spyware, score: 1.0, marks: true, grade: 0.5}
  multi-touch gestures: {source: text, seed: multi-touch gestures, score: 1.0, marks: true, grade: 0.38}
  interface: {source: text, seed: interface, score: 1.0, marks: true, grade: 0.38}
  lock ups: {source: text, seed: lock ups, score: 1.0, marks: true, grade: 0.3}
  fingerprint reader: {source: text, seed: fingerprint reader, score: 1.0, marks: true, grade: 0.5}
  call center: {source: text, seed: call center, score: 1.0, marks: true, grade: 0.5}
  iMac: {source: english_edges_partial, seed: mac, score: 0.61, marks: true, path: [mac, computer, imac], grade: 0.12}
  GUI: {source: text, seed: GUI, score: 1.0, marks: true, grade: 0.5}
  access: {source: english_edges_partial, seed: computer, score: 0.404, marks: true, path: [computer, memory, access],
    grade: 0.3}
  USB3: {source: text, seed: USB3, score: 1.0, marks: true, grade: 0.38}
  wheel: {source: text, seed: wheel, score: 1.0, marks: true, grade: 0.38}
  typing: {source: english_edges_partial, seed: computer, score: 0.53, marks: true, path: [computer, keyboard, typing],
    grade: 0.12}
  letters: {source: text, seed: letters, score: 1.0, marks: true, grade: 0.2}
  delivery: {source: text, seed: delivery, score: 1.0, marks: true, grade: 0.33}
  pick: {source: text, seed: pick, score: 1.0, marks: true, grade: 0.25}
  components: {source: english_edges_partial, seed: computer, score: 0.439, marks: true, path: [computer, machine,
      components], grade: 0.19}
  hdd bay: {source: text, seed: hdd bay, score: 1.0, marks: true, grade: 0.38}
  gateway: {source: text, seed: gateway, score: 1.0, marks: true, grade: 0.2}
  tax: {source: text, seed: tax, score: 1.0, marks: true, grade: 0.14}
  papers: {source: english_edges_partial, seed: computer, score: 0.445, marks: true, path: [computer, box, paper],
    grade: 0.21}
  body: {source: english_edges_partial, seed: computer, score: 0.48, marks: true, path: [computer, school, body],
    grade: 0.3}
  slot: {source: text, seed: slot, score: 1.0, marks: true, grade: 0.25}
  photoshop: {source: text, seed: photoshop, score: 1.0, marks: true, grade: 0.33}
  bar: {source: text, seed: bar, score: 1.0, marks: true, grade: 0.17}
  browser: {source: text, seed: browser, score: 1.0, marks: true, grade: 0.25}
  USB: {source: text, seed: USB, score: 1.0, marks: true, grade: 0.38}
  aluminum body: {source: text, seed: aluminum body, score: 1.0, marks: true, grade: 0.5}
  mic: {source: text, seed: mic, score: 1.0, marks: true, grade: 0.3}
  HDMI: {source: text, seed: HDMI, score: 1.0, marks: true, grade: 0.5}
  DVD burner: {source: text, seed: DVD burner, score: 1.0, marks: true, grade: 0.5}
  paint: {source: text, seed: paint, score: 1.0, marks: true, grade: 0.38}
  ran: {source: text, seed: ran, score: 1.0, marks: true, grade: 0.14}
  form factor: {source: text, seed: form factor, score: 1.0, marks: true, grade: 0.5}
  touchscreen functions: {source: text, seed: touchscreen functions, score: 1.0, marks: true, grade: 0.33}
  goodies: {source: text, seed: goodies, score: 1.0, marks: true, grade: 0.33}
  thermal paste: {source: text, seed: thermal paste, score: 1.0, marks: true, grade: 0.33}
  noise: {source: text, seed: noise, score: 1.0, marks: true, grade: 0.2}
  syncing: {source: text, seed: syncing, score: 1.0, marks: true, grade: 0.33}
  machined: {source: english_edges_partial, seed: computer, score: 0.444, marks: true, path: [computer, machine,
      machined], grade: 0.17}
  aluminum frame: {source: text, seed: aluminum frame, score: 1.0, marks: true, grade: 0.33}
  vpn: {source: text, seed: vpn, score: 1.0, marks: true, grade: 0.17}
  team: {source: english_edges_partial, seed: computer, score: 0.43, marks: true, path: [computer, working, team],
    grade: 0.12}
  skype: {source: text, seed: skype, score: 1.0, marks: true, grade: 0.25}
  yada-yada: {source: text, seed: yada-yada, score: 1.0, marks: true, grade: 0.33}
  acer brand: {source: text, seed: acer brand, score: 1.0, marks: true, grade: 0.17}
  acer arcade: {source: text, seed: acer arcade, score: 1.0, marks: true, grade: 0.33}
  editing capabilities: {source: text, seed: editing capabilities, score: 1.0, marks: true, grade: 0.17}
  imail: {source: text, seed: imail, score: 1.0, marks: true, grade: 0.33}
  address book: {source: text, seed: address book, score: 1.0, marks: true, grade: 0.17}
  usb3 peripherals: {source: text, seed: usb3 peripherals, score: 1.0, marks: true, grade: 0.33}
  thunderbolt: {source: text, seed: thunderbolt, score: 1.0, marks: true, grade: 0.17}
  1080p media files: {source: text, seed: 1080p media files, score: 1.0, marks: true, grade: 0.33}
  barcode: {source: text, seed: barcode, score: 1.0, marks: true, grade: 0.33}
  aluminium: {source: text, seed: aluminium, score: 1.0, marks: true, grade: 0.17}
  real glass: {source: text, seed: real glass, score: 1.0, marks: true, grade: 0.33}
  speedy: {source: text, seed: speedy, score: 1.0, marks: true, grade: 0.1}
  emitting: {source: text, seed: emitting, score: 1.0, marks: true, grade: 0.17}
  vaio: {source: text, seed: vaio, score: 1.0, marks: true, grade: 0.17}
  audio issue: {source: text, seed: audio issue, score: 1.0, marks: true, grade: 0.33}
  command prompt: {source: text, seed: command prompt, score: 1.0, marks: true, grade: 0.33}
  tax ordering: {source: text, seed: tax ordering, score: 1.0, marks: true, grade: 0.17}
  acer one compuer: {source: text, seed: acer one compuer, score: 1.0, marks: true, grade: 0.33}
  push: {source: text, seed: push, score: 1.0, marks: true, grade: 0.17}
  half-life 2: {source: text, seed: half-life 2, score: 1.0, marks: true, grade: 0.17}
  pdf files: {source: text, seed: pdf files, score: 1.0, marks: true, grade: 0.33}
  viewed: {source: text, seed: viewed, score: 1.0, marks: true, grade: 0.12}
  web conferencing: {source: text, seed: web conferencing, score: 1.0, marks: true, grade: 0.17}
  communication: {source: english_edges_partial, seed: computer, score: 0.418, marks: true, path: [computer, communication],
    grade: 0.1}
  lifestyle: {source: text, seed: lifestyle, score: 1.0, marks: true, grade: 0.33}
  chrome: {source: text, seed: chrome, score: 1.0, marks: true, grade: 0.33}
  human interface: {source: text, seed: human interface, score: 1.0, marks: true, grade: 0.33}
  lightbulb: {source: text, seed: lightbulb, score: 1.0, marks: true, grade: 0.17}
  lit up: {source: text, seed: lit up, score: 1.0, marks: true, grade: 0.33}
  fancy: {source: text, seed: fancy, score: 1.0, marks: true, grade: 0.12}
  web surfuring: {source: text, seed: web surfuring, score: 1.0, marks: true, grade: 0.33}
  card reader: {source: text, seed: card reader, score: 1.0, marks: true, grade: 0.33}
  tweezers: {source: text, seed: tweezers, score: 1.0, marks: true, grade: 0.17}
  audio volume: {source: text, seed: audio volume, score: 1.0, marks: true, grade: 0.33}
  receipt: {source: text, seed: receipt, score: 1.0, marks: true, grade: 0.12}
  cookies: {source: text, seed: cookies, score: 1.0, marks: true, grade: 0.33}
  student edition: {source: text, seed: student edition, score: 1.0, marks: true, grade: 0.17}
  ethernet: {source: text, seed: ethernet, score: 1.0, marks: true, grade: 0.17}
  boot mgr: {source: text, seed: boot mgr, score: 1.0, marks: true, grade: 0.17}
  router: {source: english_edges_partial, seed: computer, score: 0.415, marks: true, path: [computer, house, router],
    grade: 0.17}
  restore disks: {source: text, seed: restore disks, score: 1.0, marks: true, grade: 0.33}
  charging cables: {source: text, seed: charging cables, score: 1.0, marks: true, grade: 0.33}
  data analysis: {source: text, seed: data analysis, score: 1.0, marks: true, grade: 0.33}
  maneuverable: {source: text, seed: maneuverable, score: 1.0, marks: true, grade: 0.33}
  suite: {source: english_edges_partial, seed: computer, score: 0.413, marks: true, path: [computer, office, suite],
    grade: 0.17}
  assuring: {source: text, seed: assuring, score: 1.0, marks: true, grade: 0.17}
  built-in mic: {source: text, seed: built-in mic, score: 1.0, marks: true, grade: 0.12}
  snow lion: {source: text, seed: snow lion, score: 1.0, marks: true, grade: 0.17}
  temperatures: {source: text, seed: temperatures, score: 1.0, marks: true, grade: 0.33}
  recharge: {source: text, seed: recharge, score: 1.0, marks: true, grade: 0.17}
  adsl cable: {source: text, seed: adsl cable, score: 1.0, marks: true, grade: 0.33}
  usb wireless card: {source: text, seed: usb wireless card, score: 1.0, marks: true, grade: 0.17}
  hdmi receptacle: {source: text, seed: hdmi receptacle, score: 1.0, marks: true, grade: 0.33}
  sd card slot: {source: text, seed: sd card slot, score: 1.0, marks: true, grade: 0.33}
  lacie: {source: text, seed: lacie, score: 1.0, marks: true, grade: 0.17}
  firewire 800 interface: {source: text, seed: firewire 800 interface, score: 1.0, marks: true, grade: 0.17}
  attachment: {source: text, seed: attachment, score: 1.0, marks: true, grade: 0.17}
  fan blade: {source: text, seed: fan blade, score: 1.0, marks: true, grade: 0.33}
  baterry: {source: text, seed: baterry, score: 1.0, marks: true, grade: 0.33}
  safari browser: {source: text, seed: safari browser, score: 1.0, marks: true, grade: 0.33}
  default: {source: text, seed: default, score: 1.0, marks: true, grade: 0.25}
  smart phone: {source: text, seed: smart phone, score: 1.0, marks: true, grade: 0.33}
  capabilities: {source: text, seed: capabilities, score: 1.0, marks: true, grade: 0.17}
  mountain lion: {source: text, seed: mountain lion, score: 1.0, marks: true, grade: 0.25}
  latte: {source: text, seed: latte, score: 1.0, marks: true, grade: 0.33}
  cursor: {source: english_edges_partial, seed: computer, score: 0.4, marks: true, path: [computer, mouse, cursor],
    grade: 0.17}
  nortons virus scan: {source: text, seed: nortons virus scan, score: 1.0, marks: true, grade: 0.33}
  word processer: {source: text, seed: word processer, score: 1.0, marks: true, grade: 0.17}
  fan noise: {source: text, seed: fan noise, score: 1.0, marks: true, grade: 0.33}
  amd semprom: {source: text, seed: amd semprom, score: 1.0, marks: true, grade: 0.17}
  extended: {source: text, seed: extended, score: 1.0, marks: true, grade: 0.33}
  net-book: {source: text, seed: net-book, score: 1.0, marks: true, grade: 0.25}
  tracking area: {source: text, seed: tracking area, score: 1.0, marks: true, grade: 0.33}
  firewire 800: {source: text, seed: firewire 800, score: 1.0, marks: true, grade: 0.25}
  gigabit ethernet: {source: text, seed: gigabit ethernet, score: 1.0, marks: true, grade: 0.17}
  microphone jack: {source: text, seed: microphone jack, score: 1.0, marks: true, grade: 0.33}
  language: {source: english_edges_partial, seed: computer, score: 0.481, marks: true, path: [computer, school,
      language], grade: 0.25}
  turing: {source: text, seed: turing, score: 1.0, marks: true, grade: 0.17}
  internet tabs: {source: text, seed: internet tabs, score: 1.0, marks: true, grade: 0.33}
  temp: {source: text, seed: temp, score: 1.0, marks: true, grade: 0.17}
  calculator number: {source: text, seed: calculator number, score: 1.0, marks: true, grade: 0.33}
  startup times: {source: text, seed: startup times, score: 1.0, marks: true, grade: 0.33}
  transaction: {source: text, seed: transaction, score: 1.0, marks: true, grade: 0.17}
  leading edge: {source: text, seed: leading edge, score: 1.0, marks: true, grade: 0.33}
  ibookg4: {source: text, seed: ibookg4, score: 1.0, marks: true, grade: 0.17}
  sink: {source: text, seed: sink, score: 1.0, marks: true, grade: 0.17}
  commercials: {source: text, seed: commercials, score: 1.0, marks: true, grade: 0.25}
  plate: {source: text, seed: plate, score: 1.0, marks: true, grade: 0.33}
  data: {source: english_edges_partial, seed: computer, score: 0.431, marks: true, path: [computer, data], grade: 0.17}
  enclosure: {source: text, seed: enclosure, score: 1.0, marks: true, grade: 0.17}
  multiple: {source: text, seed: multiple, score: 1.0, marks: true, grade: 0.25}
  page viewer: {source: text, seed: page viewer, score: 1.0, marks: true, grade: 0.33}
  macosx: {source: text, seed: macosx, score: 1.0, marks: true, grade: 0.33}
  windows user: {source: text, seed: windows user, score: 1.0, marks: true, grade: 0.12}
  kernal: {source: text, seed: kernal, score: 1.0, marks: true, grade: 0.33}
  margin: {source: text, seed: margin, score: 1.0, marks: true, grade: 0.17}
  mute: {source: text, seed: mute, score: 1.0, marks: true, grade: 0.33}
  plug in: {source: text, seed: plug in, score: 1.0, marks: true, grade: 0.25}
  cd rom: {source: english_edges_partial, seed: computer, score: 0.452, marks: true, path: [computer, cd rom], grade: 0.33}
  link: {source: text, seed: link, score: 1.0, marks: true, grade: 0.17}
  lighting: {source: text, seed: lighting, score: 1.0, marks: true, grade: 0.17}
  rep: {source: text, seed: rep, score: 1.0, marks: true, grade: 0.1}
  reflectiveness: {source: text, seed: reflectiveness, score: 1.0, marks: true, grade: 0.33}
  controlled-lighting: {source: text, seed: controlled-lighting, score: 1.0, marks: true, grade: 0.17}
  finger options: {source: text, seed: finger options, score: 1.0, marks: true, grade: 0.33}
  final: {source: text, seed: final, score: 1.0, marks: true, grade: 0.12}
  recognize: {source: text, seed: recognize, score: 1.0, marks: true, grade: 0.33}
  cordless: {source: text, seed: cordless, score: 1.0, marks: true, grade: 0.33}
  numeric pad: {source: text, seed: numeric pad, score: 1.0, marks: true, grade: 0.33}
  launch manager: {source: text, seed: launch manager, score: 1.0, marks: true, grade: 0.33}
  translate: {source: text, seed: translate, score: 1.0, marks: true, grade: 0.17}
  coder: {source: text, seed: coder, score: 1.0, marks: true, grade: 0.17}
  xp sp2: {source: text, seed: xp sp2, score: 1.0, marks: true, grade: 0.17}
  nvidia grafics card: {source: text, seed: nvidia grafics card, score: 1.0, marks: true, grade: 0.33}
  roles: {source: text, seed: roles, score: 1.0, marks: true, grade: 0.17}
  form: {source: text, seed: form, score: 1.0, marks: true, grade: 0.17}
  mc371ll: {source: text, seed: mc371ll, score: 1.0, marks: true, grade: 0.17}
  paralles: {source: text, seed: paralles, score: 1.0, marks: true, grade: 0.17}
  garage band: {source: text, seed: garage band, score: 1.0, marks: true, grade: 0.33}
  windows movie maker: {source: text, seed: windows movie maker, score: 1.0, marks: true, grade: 0.17}
  recipients: {source: text, seed: recipients, score: 1.0, marks: true, grade: 0.17}
  rendering videos: {source: text, seed: rendering videos, score: 1.0, marks: true, grade: 0.17}
  affordability: {source: text, seed: affordability, score: 1.0, marks: true, grade: 0.33}
  wires: {source: english_edges_partial, seed: computer, score: 0.432, marks: true, path: [computer, cable, wire],
    grade: 0.17}
  mode boots: {source: text, seed: mode boots, score: 1.0, marks: true, grade: 0.33}
  password: {source: text, seed: password, score: 1.0, marks: true, grade: 0.17}
  internet signals: {source: text, seed: internet signals, score: 1.0, marks: true, grade: 0.33}
  overheating-my: {source: text, seed: overheating-my, score: 1.0, marks: true, grade: 0.17}
  premium: {source: text, seed: premium, score: 1.0, marks: true, grade: 0.1}
  bank: {source: text, seed: bank, score: 1.0, marks: true, grade: 0.17}
  installation disk: {source: text, seed: installation disk, score: 1.0, marks: true, grade: 0.33}
  browsing: {source: text, seed: browsing, score: 1.0, marks: true, grade: 0.25}
  base installation: {source: text, seed: base installation, score: 1.0, marks: true, grade: 0.17}
  programm: {source: text, seed: programm, score: 1.0, marks: true, grade: 0.17}
  printing: {source: text, seed: printing, score: 1.0, marks: true, grade: 0.33}
  compatibility: {source: text, seed: compatibility, score: 1.0, marks: true, grade: 0.33}
  stacking: {source: text, seed: stacking, score: 1.0, marks: true, grade: 0.17}
  hardcopy manuel: {source: text, seed: hardcopy manuel, score: 1.0, marks: true, grade: 0.33}
  connectivity: {source: text, seed: connectivity, score: 1.0, marks: true, grade: 0.33}
  fan vents: {source: text, seed: fan vents, score: 1.0, marks: true, grade: 0.33}
  res: {source: text, seed: res, score: 1.0, marks: true, grade: 0.2}
  patches: {source: text, seed: patches, score: 1.0, marks: true, grade: 0.12}
  bios update: {source: text, seed: bios update, score: 1.0, marks: true, grade: 0.17}
  reboot: {source: text, seed: reboot, score: 1.0, marks: true, grade: 0.1}
  connect scale: {source: text, seed: connect scale, score: 1.0, marks: true, grade: 0.17}
  retina: {source: text, seed: retina, score: 1.0, marks: true, grade: 0.17}
  shipping carton: {source: text, seed: shipping carton, score: 1.0, marks: true, grade: 0.17}
  on/off switch: {source: text, seed: on/off switch, score: 1.0, marks: true, grade: 0.33}
  wakes: {source: text, seed: wakes, score: 1.0, marks: true, grade: 0.17}
  lid: {source: text, seed: lid, score: 1.0, marks: true, grade: 0.25}
  slim profile: {source: text, seed: slim profile, score: 1.0, marks: true, grade: 0.17}
  side view angles: {source: text, seed: side view angles, score: 1.0, marks: true, grade: 0.33}
  comouter: {source: text, seed: comouter, score: 1.0, marks: true, grade: 0.17}
  touch: {source: text, seed: touch, score: 1.0, marks: true, grade: 0.2}
  learning curve: {source: text, seed: learning curve, score: 1.0, marks: true, grade: 0.12}
  integrate: {source: text, seed: integrate, score: 1.0, marks: true, grade: 0.33}
  recognized: {source: text, seed: recognized, score: 1.0, marks: true, grade: 0.17}
  visual: {source: text, seed: visual, score: 1.0, marks: true, grade: 0.33}
  bootcamp: {source: text, seed: bootcamp, score: 1.0, marks: true, grade: 0.17}
  comp: {source: text, seed: comp, score: 1.0, marks: true, grade: 0.33}
  financing: {source: text, seed: financing, score: 1.0, marks: true, grade: 0.17}
  hdd cover: {source: text, seed: hdd cover, score: 1.0, marks: true, grade: 0.33}
  walls: {source: english_edges_partial, seed: computer, score: 0.455, marks: true, path: [computer, internet, wall],
    grade: 0.25}
  logitech: {source: text, seed: logitech, score: 1.0, marks: true, grade: 0.17}
  soud: {source: text, seed: soud, score: 1.0, marks: true, grade: 0.33}
  time response: {source: text, seed: time response, score: 1.0, marks: true, grade: 0.17}
  aluminum casing: {source: text, seed: aluminum casing, score: 1.0, marks: true, grade: 0.33}
  lapdesk: {source: text, seed: lapdesk, score: 1.0, marks: true, grade: 0.33}
  foam: {source: text, seed: foam, score: 1.0, marks: true, grade: 0.17}
  marketshare: {source: text, seed: marketshare, score: 1.0, marks: true, grade: 0.17}
  staff: {source: text, seed: staff, score: 1.0, marks: true, grade: 0.33}
  beachball: {source: text, seed: beachball, score: 1.0, marks: true, grade: 0.17}
  disk throughput: {source: text, seed: disk throughput, score: 1.0, marks: true, grade: 0.33}
  html programming: {source: text, seed: html programming, score: 1.0, marks: true, grade: 0.33}
  downloads: {source: text, seed: downloads, score: 1.0, marks: true, grade: 0.2}
  safari: {source: text, seed: safari, score: 1.0, marks: true, grade: 0.17}
  mozzilla firfox: {source: text, seed: mozzilla firfox, score: 1.0, marks: true, grade: 0.17}
  food: {source: english_edges_partial, seed: computer, score: 0.451, marks: true, path: [computer, house, food],
    grade: 0.33}
  osx lion: {source: text, seed: osx lion, score: 1.0, marks: true, grade: 0.33}
  downloaded: {source: text, seed: downloaded, score: 1.0, marks: true, grade: 0.25}
  air flow: {source: text, seed: air flow, score: 1.0, marks: true, grade: 0.33}
  grounding: {source: text, seed: grounding, score: 1.0, marks: true, grade: 0.33}
  isolation: {source: text, seed: isolation, score: 1.0, marks: true, grade: 0.17}
  ground loop isolator: {source: text, seed: ground loop isolator, score: 1.0, marks: true, grade: 0.33}
  usb connect: {source: text, seed: usb connect, score: 1.0, marks: true, grade: 0.33}
  primary: {source: text, seed: primary, score: 1.0, marks: true, grade: 0.12}
  recovery cd: {source: text, seed: recovery cd, score: 1.0, marks: true, grade: 0.17}
  web pages: {source: text, seed: web pages, score: 1.0, marks: true, grade: 0.25}
  financing plan: {source: text, seed: financing plan, score: 1.0, marks: true, grade: 0.33}
  enabling: {source: text, seed: enabling, score: 1.0, marks: true, grade: 0.17}
  dell mini: {source: text, seed: dell mini, score: 1.0, marks: true, grade: 0.17}
  brushed: {source: text, seed: brushed, score: 1.0, marks: true, grade: 0.17}
  sandpaper: {source: text, seed: sandpaper, score: 1.0, marks: true, grade: 0.33}
  mic plus network connection: {source: text, seed: mic plus network connection, score: 1.0, marks: true, grade: 0.17}
  ratio: {source: text, seed: ratio, score: 1.0, marks: true, grade: 0.17}
  organize: {source: text, seed: organize, score: 1.0, marks: true, grade: 0.17}
  pics: {source: text, seed: pics, score: 1.0, marks: true, grade: 0.12}
  sony parts reliability: {source: text, seed: sony parts reliability, score: 1.0, marks: true, grade: 0.33}
  exterior: {source: text, seed: exterior, score: 1.0, marks: true, grade: 0.33}
  idvd: {source: text, seed: idvd, score: 1.0, marks: true, grade: 0.25}
  boot camp: {source: text, seed: boot camp, score: 1.0, marks: true, grade: 0.33}
  grafics card: {source: text, seed: grafics card, score: 1.0, marks: true, grade: 0.17}
  repair depot: {source: text, seed: repair depot, score: 1.0, marks: true, grade: 0.25}
  clock in bios: {source: text, seed: clock in bios, score: 1.0, marks: true, grade: 0.17}
  facial recognition: {source: text, seed: facial recognition, score: 1.0, marks: true, grade: 0.33}
  windows logon: {source: text, seed: windows logon, score: 1.0, marks: true, grade: 0.33}
  lags: {source: text, seed: lags, score: 1.0, marks: true, grade: 0.33}
  spy ware: {source: text, seed: spy ware, score: 1.0, marks: true, grade: 0.17}
  privacy: {source: text, seed: privacy, score: 1.0, marks: true, grade: 0.17}
  physical form: {source: text, seed: physical form, score: 1.0, marks: true, grade: 0.33}
  discharges: {source: text, seed: discharges, score: 1.0, marks: true, grade: 0.17}
  dashboard: {source: text, seed: dashboard, score: 1.0, marks: true, grade: 0.33}
  calculator: {source: text, seed: calculator, score: 1.0, marks: true, grade: 0.17}
  weather: {source: text, seed: weather, score: 1.0, marks: true, grade: 0.17}
  manual: {source: text, seed: manual, score: 1.0, marks: true, grade: 0.33}
  finish: {source: text, seed: finish, score: 1.0, marks: true, grade: 0.33}
  versitility: {source: text, seed: versitility, score: 1.0, marks: true, grade: 0.33}
  customization: {source: text, seed: customization, score: 1.0, marks: true, grade: 0.33}
  detect: {source: text, seed: detect, score: 1.0, marks: true, grade: 0.17}
  volume wheel: {source: text, seed: volume wheel, score: 1.0, marks: true, grade: 0.33}
  preloaded: {source: text, seed: preloaded, score: 1.0, marks: true, grade: 0.17}
  drown menu: {source: text, seed: drown menu, score: 1.0, marks: true, grade: 0.33}
  typewriter: {source: text, seed: typewriter, score: 1.0, marks: true, grade: 0.17}
  bluray player: {source: text, seed: bluray player, score: 1.0, marks: true, grade: 0.33}
  sd card reader: {source: text, seed: sd card reader, score: 1.0, marks: true, grade: 0.33}
  nail slot: {source: text, seed: nail slot, score: 1.0, marks: true, grade: 0.17}
  folder: {source: english_edges_partial, seed: computer, score: 0.414, marks: true, path: [computer, folder], grade: 0.12}
  scheduling: {source: text, seed: scheduling, score: 1.0, marks: true, grade: 0.33}
  head phones: {source: text, seed: head phones, score: 1.0, marks: true, grade: 0.33}
  17 in: {source: text, seed: 17 in, score: 1.0, marks: true, grade: 0.12}
  plastic piece: {source: text, seed: plastic piece, score: 1.0, marks: true, grade: 0.1}
  13 " macbook pro: {source: text, seed: 13 " macbook pro, score: 1.0, marks: true, grade: 0.17}
  liquid: {source: text, seed: liquid, score: 1.0, marks: true, grade: 0.17}
  rma: {source: text, seed: rma, score: 1.0, marks: true, grade: 0.12}
  pixels: {source: text, seed: pixels, score: 1.0, marks: true, grade: 0.17}
  flash: {source: text, seed: flash, score: 1.0, marks: true, grade: 0.17}
  bluray read: {source: text, seed: bluray read, score: 1.0, marks: true, grade: 0.17}
  write drive: {source: text, seed: write drive, score: 1.0, marks: true, grade: 0.33}
  streaming: {source: text, seed: streaming, score: 1.0, marks: true, grade: 0.17}
  network capability: {source: text, seed: network capability, score: 1.0, marks: true, grade: 0.17}
  apple care: {source: text, seed: apple care, score: 1.0, marks: true, grade: 0.33}
  pre-loaded: {source: text, seed: pre-loaded, score: 1.0, marks: true, grade: 0.17}
  slideshow mode: {source: text, seed: slideshow mode, score: 1.0, marks: true, grade: 0.17}
  content creation: {source: text, seed: content creation, score: 1.0, marks: true, grade: 0.17}
  audio: {source: text, seed: audio, score: 1.0, marks: true, grade: 0.33}
  photo editing: {source: text, seed: photo editing, score: 1.0, marks: true, grade: 0.25}
  firefox: {source: text, seed: firefox, score: 1.0, marks: true, grade: 0.33}
  placement: {source: text, seed: placement, score: 1.0, marks: true, grade: 0.33}
  videocard: {source: text, seed: videocard, score: 1.0, marks: true, grade: 0.33}
  organized: {source: text, seed: organized, score: 1.0, marks: true, grade: 0.2}
  icon list: {source: text, seed: icon list, score: 1.0, marks: true, grade: 0.33}
  desktop icons: {source: text, seed: desktop icons, score: 1.0, marks: true, grade: 0.33}
  screws: {source: text, seed: screws, score: 1.0, marks: true, grade: 0.12}
  salesman: {source: text, seed: salesman, score: 1.0, marks: true, grade: 0.17}
  expese: {source: text, seed: expese, score: 1.0, marks: true, grade: 0.17}
  commuter: {source: text, seed: commuter, score: 1.0, marks: true, grade: 0.33}
  editing video: {source: text, seed: editing video, score: 1.0, marks: true, grade: 0.17}
  spreadsheets: {source: text, seed: spreadsheets, score: 1.0, marks: true, grade: 0.25}
  zooming: {source: text, seed: zooming, score: 1.0, marks: true, grade: 0.33}
  backlit: {source: text, seed: backlit, score: 1.0, marks: true, grade: 0.17}
  logitevh: {source: text, seed: logitevh, score: 1.0, marks: true, grade: 0.17}
  programming: {source: english_edges_partial, seed: computer, score: 0.528, marks: true, path: [computer, software,
      programming], grade: 0.25}
  privacy protection: {source: text, seed: privacy protection, score: 1.0, marks: true, grade: 0.25}
  typers: {source: text, seed: typers, score: 1.0, marks: true, grade: 0.12}
  upload: {source: text, seed: upload, score: 1.0, marks: true, grade: 0.17}
  3d rendering: {source: text, seed: 3d rendering, score: 1.0, marks: true, grade: 0.33}
  footprint: {source: text, seed: footprint, score: 1.0, marks: true, grade: 0.33}
  purchase options: {source: text, seed: purchase options, score: 1.0, marks: true, grade: 0.17}
  coffee table: {source: text, seed: coffee table, score: 1.0, marks: true, grade: 0.17}
  credit card: {source: text, seed: credit card, score: 1.0, marks: true, grade: 0.12}
  online tutorial videos: {source: text, seed: online tutorial videos, score: 1.0, marks: true, grade: 0.17}
  cliick: {source: text, seed: cliick, score: 1.0, marks: true, grade: 0.17}
  import: {source: text, seed: import, score: 1.0, marks: true, grade: 0.12}
  migration: {source: text, seed: migration, score: 1.0, marks: true, grade: 0.12}
  finger: {source: text, seed: finger, score: 1.0, marks: true, grade: 0.1}
  receiver: {source: text, seed: receiver, score: 1.0, marks: true, grade: 0.33}
  3dmark6: {source: text, seed: 3dmark6, score: 1.0, marks: true, grade: 0.17}
  windows vista home premium: {source: text, seed: windows vista home premium, score: 1.0, marks: true, grade: 0.17}
  adapter: {source: text, seed: adapter, score: 1.0, marks: true, grade: 0.25}
  backup hard disk: {source: text, seed: backup hard disk, score: 1.0, marks: true, grade: 0.17}
  dust collectors: {source: text, seed: dust collectors, score: 1.0, marks: true, grade: 0.17}
  render: {source: text, seed: render, score: 1.0, marks: true, grade: 0.1}
  avchd: {source: text, seed: avchd, score: 1.0, marks: true, grade: 0.17}
  norton: {source: text, seed: norton, score: 1.0, marks: true, grade: 0.17}
  connection card: {source: text, seed: connection card, score: 1.0, marks: true, grade: 0.33}
  dvd slot: {source: text, seed: dvd slot, score: 1.0, marks: true, grade: 0.33}
  college tool: {source: text, seed: college tool, score: 1.0, marks: true, grade: 0.17}
  drag: {source: text, seed: drag, score: 1.0, marks: true, grade: 0.2}
  glare: {source: text, seed: glare, score: 1.0, marks: true, grade: 0.17}
  hearing: {source: text, seed: hearing, score: 1.0, marks: true, grade: 0.25}
  universal: {source: text, seed: universal, score: 1.0, marks: true, grade: 0.17}
  control: {source: english_edges_partial, seed: computer, score: 0.415, marks: true, path: [computer, control],
    grade: 0.17}
  aero: {source: text, seed: aero, score: 1.0, marks: true, grade: 0.33}
  2.4 ghz c2d: {source: text, seed: 2.4 ghz c2d, score: 1.0, marks: true, grade: 0.17}
  web access: {source: text, seed: web access, score: 1.0, marks: true, grade: 0.33}
  3g network: {source: text, seed: 3g network, score: 1.0, marks: true, grade: 0.33}
  staples: {source: text, seed: staples, score: 1.0, marks: true, grade: 0.12}
  sdxc slot: {source: text, seed: sdxc slot, score: 1.0, marks: true, grade: 0.33}
  ux: {source: text, seed: ux, score: 1.0, marks: true, grade: 0.17}
  peformance: {source: text, seed: peformance, score: 1.0, marks: true, grade: 0.17}
  click pads: {source: text, seed: click pads, score: 1.0, marks: true, grade: 0.33}
  clarity: {source: text, seed: clarity, score: 1.0, marks: true, grade: 0.33}
  sharpness: {source: text, seed: sharpness, score: 1.0, marks: true, grade: 0.33}
  spotlight search: {source: text, seed: spotlight search, score: 1.0, marks: true, grade: 0.17}
  materials: {source: english_edges_partial, seed: computer, score: 0.439, marks: true, path: [computer, house,
      material], grade: 0.2}
  aesthetics: {source: text, seed: aesthetics, score: 1.0, marks: true, grade: 0.17}
  presses: {source: text, seed: presses, score: 1.0, marks: true, grade: 0.1}
  internet interfaces: {source: text, seed: internet interfaces, score: 1.0, marks: true, grade: 0.33}
  pasaro: {source: text, seed: pasaro, score: 1.0, marks: true, grade: 0.17}
  audio problem: {source: text, seed: audio problem, score: 1.0, marks: true, grade: 0.33}
  extender cable: {source: text, seed: extender cable, score: 1.0, marks: true, grade: 0.33}
  netboook: {source: text, seed: netboook, score: 1.0, marks: true, grade: 0.33}
  hieroglyphics: {source: text, seed: hieroglyphics, score: 1.0, marks: true, grade: 0.17}
  line dvd: {source: text, seed: line dvd, score: 1.0, marks: true, grade: 0.17}
  cd burners: {source: text, seed: cd burners, score: 1.0, marks: true, grade: 0.33}
  labtops: {source: text, seed: labtops, score: 1.0, marks: true, grade: 0.25}
  width: {source: text, seed: width, score: 1.0, marks: true, grade: 0.17}
  built-in wireless: {source: text, seed: built-in wireless, score: 1.0, marks: true, grade: 0.33}
  shortcuts: {source: text, seed: shortcuts, score: 1.0, marks: true, grade: 0.25}
  board: {source: english_edges_partial, seed: computer, score: 0.494, marks: true, path: [computer, school, board],
    grade: 0.17}
  connector: {source: text, seed: connector, score: 1.0, marks: true, grade: 0.33}
  payment: {source: text, seed: payment, score: 1.0, marks: true, grade: 0.17}
  firewall: {source: text, seed: firewall, score: 1.0, marks: true, grade: 0.33}
  operating: {source: text, seed: operating, score: 1.0, marks: true, grade: 0.12}
  webpages: {source: text, seed: webpages, score: 1.0, marks: true, grade: 0.17}
  powerpoint: {source: text, seed: powerpoint, score: 1.0, marks: true, grade: 0.25}
  projector: {source: english_edges_partial, seed: computer, score: 0.415, marks: true, path: [computer, device,
      projector], grade: 0.25}
  mic jack: {source: text, seed: mic jack, score: 1.0, marks: true, grade: 0.33}
  sitdown: {source: text, seed: sitdown, score: 1.0, marks: true, grade: 0.17}
  range: {source: text, seed: range, score: 1.0, marks: true, grade: 0.25}
  purpose: {source: text, seed: purpose, score: 1.0, marks: true, grade: 0.25}
  recordings: {source: english_edges_partial, seed: computer, score: 0.441, marks: true, path: [computer, memory,
      recording], grade: 0.17}
  wallet: {source: english_edges_partial, seed: computer, score: 0.445, marks: true, path: [computer, software,
      wallet], grade: 0.1}
  interneting: {source: text, seed: interneting, score: 1.0, marks: true, grade: 0.33}
  recovery usb stick: {source: text, seed: recovery usb stick, score: 1.0, marks: true, grade: 0.33}
  satchel: {source: text, seed: satchel, score: 1.0, marks: true, grade: 0.17}
  dualboot: {source: text, seed: dualboot, score: 1.0, marks: true, grade: 0.17}
  integrated: {source: text, seed: integrated, score: 1.0, marks: true, grade: 0.1}
  mcaffe: {source: text, seed: mcaffe, score: 1.0, marks: true, grade: 0.17}
  heat output: {source: text, seed: heat output, score: 1.0, marks: true, grade: 0.33}
  reciept: {source: text, seed: reciept, score: 1.0, marks: true, grade: 0.17}
  quicklook: {source: text, seed: quicklook, score: 1.0, marks: true, grade: 0.33}
  instructions: {source: text, seed: instructions, score: 1.0, marks: true, grade: 0.25}
  hewitt: {source: text, seed: hewitt, score: 1.0, marks: true, grade: 0.17}
  pxe-e61: {source: text, seed: pxe-e61, score: 1.0, marks: true, grade: 0.17}
  macmall: {source: text, seed: macmall, score: 1.0, marks: true, grade: 0.17}
  frame: {source: text, seed: frame, score: 1.0, marks: true, grade: 0.33}
  nvidia chipset: {source: text, seed: nvidia chipset, score: 1.0, marks: true, grade: 0.17}
  recipes: {source: text, seed: recipes, score: 1.0, marks: true, grade: 0.17}
  flat: {source: text, seed: flat, score: 1.0, marks: true, grade: 0.17}
  panel: {source: text, seed: panel, score: 1.0, marks: true, grade: 0.17}
  internet capabilities: {source: text, seed: internet capabilities, score: 1.0, marks: true, grade: 0.33}
  real stand out: {source: text, seed: real stand out, score: 1.0, marks: true, grade: 0.17}
  video chat: {source: text, seed: video chat, score: 1.0, marks: true, grade: 0.33}
  transferring: {source: text, seed: transferring, score: 1.0, marks: true, grade: 0.17}
  office 2011: {source: text, seed: office 2011, score: 1.0, marks: true, grade: 0.17}
  textured surface: {source: text, seed: textured surface, score: 1.0, marks: true, grade: 0.33}
  hard disk capacity: {source: text, seed: hard disk capacity, score: 1.0, marks: true, grade: 0.33}
  gigs: {source: english_edges_partial, seed: computer, score: 0.435, marks: true, path: [computer, computing, gig],
    grade: 0.17}
  pointer: {source: english_edges_partial, seed: computer, score: 0.413, marks: true, path: [computer, dog, pointer],
    grade: 0.33}
  user interface: {source: text, seed: user interface, score: 1.0, marks: true, grade: 0.33}
  slide-show: {source: text, seed: slide-show, score: 1.0, marks: true, grade: 0.17}
  keynote: {source: text, seed: keynote, score: 1.0, marks: true, grade: 0.12}
  text books: {source: text, seed: text books, score: 1.0, marks: true, grade: 0.17}
  winters: {source: english_edges_partial, seed: months, score: 0.454, marks: true, path: [months, time, winter],
    grade: 0.17}
  firewire: {source: text, seed: firewire, score: 1.0, marks: true, grade: 0.17}
  ps: {source: text, seed: ps, score: 1.0, marks: true, grade: 0.17}
  capacity: {source: text, seed: capacity, score: 1.0, marks: true, grade: 0.33}
  lighted: {source: text, seed: lighted, score: 1.0, marks: true, grade: 0.33}
  personal computer: {source: english_edges_partial, seed: computer, score: 0.784, marks: true, path: [computer,
      personal computer], grade: 0.33}
  blender: {source: english_edges_partial, seed: computer, score: 0.557, marks: true, path: [computer, software,
      blender], grade: 0.47}
  shareware: {source: english_edges_partial, seed: computer, score: 0.48, marks: true, path: [computer, software,
      shareware], grade: 0.41}
  warez: {source: english_edges_partial, seed: computer, score: 0.478, marks: true, path: [computer, software, warez],
    grade: 0.41}
  unix: {source: english_edges_partial, seed: computer, score: 0.475, marks: true, path: [computer, software, unix],
    grade: 0.4}
  emacs: {source: english_edges_partial, seed: computer, score: 0.47, marks: true, path: [computer, software, emacs],
    grade: 0.4}
  napster: {source: english_edges_partial, seed: computer, score: 0.465, marks: true, path: [computer, software,
      napster], grade: 0.4}
  host: {source: english_edges_partial, seed: computer, score: 0.464, marks: true, path: [computer, software, host],
    grade: 0.39}
  freezer: {source: english_edges_partial, seed: computer, score: 0.46, marks: true, path: [computer, storage, freezer],
    grade: 0.31}
  stored: {source: english_edges_partial, seed: computer, score: 0.448, marks: true, path: [computer, memory, stored],
    grade: 0.31}
  coding: {source: english_edges_partial, seed: computer, score: 0.441, marks: true, path: [computer, keyboard,
      coding], grade: 0.39}
  sfx: {source: english_edges_partial, seed: computer, score: 0.438, marks: true, path: [computer, software, sfx],
    grade: 0.37}
  drupal: {source: english_edges_partial, seed: computer, score: 0.434, marks: true, path: [computer, software,
      drupal], grade: 0.37}
  analog: {source: english_edges_partial, seed: computer, score: 0.432, marks: true, path: [computer, software,
      analog], grade: 0.37}
  middleware: {source: english_edges_partial, seed: computer, score: 0.426, marks: true, path: [computer, software,
      middleware], grade: 0.36}
  blackbox: {source: english_edges_partial, seed: computer, score: 0.423, marks: true, path: [computer, software,
      blackbox], grade: 0.36}
  tex: {source: english_edges_partial, seed: computer, score: 0.407, marks: true, path: [computer, software, tex],
    grade: 0.35}
  putty: {source: english_edges_partial, seed: computer, score: 0.403, marks: true, path: [computer, software, putty],
    grade: 0.34}
