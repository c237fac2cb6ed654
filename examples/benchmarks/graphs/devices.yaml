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
- name: camera
  hidden: false
  terms: [camera, digital camera, resolution, optical zoom, canon, photography, 4mp camera, film camera, 4mp resolution,
    camera bag, mp cameras, option camera attachment, aps film cameras, slr 35mm camera, camera review, integrated
      digital camera, digital camera experience, film-based camera, photo capture, digital photos, 35mm slr camera,
    integrated camera, 4500 camera, cameras limitations, resolution limits, built-in camera, built-in optical zoom,
    optical zoom pictures, olympus digital camera, 35mm film camera, 3x optical zoom, compact digital camera, megapixel
      cameras, camera attachement, buget cameras, g3 camera, 4-times optical zooms, camera - rooms, brass cameras,
    digital camera review]
- name: player
  hidden: false
  terms: [player, plays, archos players, cd players, windows media player, 256 player, player user interface, windows
      player, rca mp3-cd player, portable cd player, pioneer player, player cover, samsung napster player, player
      's, iriver hdd players, 40 gb player, portable-mp 3 player, 256 mb player, mb ) player]
- name: quality
  hidden: false
  terms: [quality, sound, sound quality, picture quality, volume, build quality, image quality, volume level, quality
      control, cd quality, photo quality, sound level, audigy sound card, audio quality, smart volume sound normalization,
    volume range, sound dampening, sound volume, sound department, light quality, sound adjustments, quality assurance,
    print quality, volume knob, quality of photos, sound options, eax sound enhancement feature, volume key, music
      quality, sound produced, quality picture, voice quality, sound presets, nokia 's build quality, speaker quality]
- name: mp3 player
  hidden: false
  terms: [mp3 player, music, playlists, songs, mp3, musicmatch, music library, music collection, music files, mp3
      files, music player, mp3 's, tunes, music transfer, mp3 library, music organization, hdd mp3 players, custom
      playlist, uploading music, cddb music catalog, mp3 player models, software - music match jukebox, classical
      music, music cds, music playing device, napster mp3 player, music experience, online music services, songs
      stored, mp3 format, mp3 player 's]
- name: dvd player
  hidden: false
  terms: [dvd player, dvd, discs, disk, apex dvd player, dvd-r, dvd remotes, dvd 's, extras disc, dvd movies, dvd
      burner, dvd drive, apex dvd, disk tray, disk rotation, game dvd players, cd audio disc, multiformat dvd, multi-format
      dvd player, dvd play, disc spin noise, dvd unit, onkyo dvd player, dvd-r 's, external disk, disk space, audio
      cd, rental dvd, disc screen, dual-layer dvd 's, dvd audio, dvd menu, nemo " dvd, dvd media including, dvd-r
      / rw, dvd disc, dvd - r format disc, dvd vcr combo player, finding nemo " dvd, widescreen dvd 's, progressive
      scan dvd player, disk errors, cd-rs / dvds]
- name: software
  hidden: false
  terms: [software, program, creative software, application, operating software, included software, red chair software,
    player 's software, notmad software, rockbox software, g3 raw image software, install software, organizer software,
    fileviewer software, install program, pc-side software, pc software, customer retention program, nomad explorer
      software, win software, redchair software, nokia pc suite software, canon computer software, upgrade program,
    explorer program, picture software, supplied software, enclosed software, program mode, picture editing software,
    aol instant messenger software, 3rd party software, transfer software, cd-ripping program, software bundled,
    explorer-based program, file transfer program]
- name: battery
  hidden: false
  terms: [battery, battery life, rechargeable, recharge, battery replacement, battery lasts, battery recharges via,
    batter life, lithium batteries, battery supplied, battery charger, aaa batteries, litium battery, battery adapters,
    battery indicator, built-in batteries, battery charging system, li battery, ipod battery life video, battery-powered,
    battery include, camcorder battery]
- name: buttons
  hidden: false
  terms: [buttons, controls, remote, remote control, stop button, i/p button, scroll button, player controls, p/n
      button, hold button, power button, manual control, remote unit, front panel button layout, button usage, control
      information, scroll button down, exposure control, push-button movement, on/off button, internal control board,
    remote capture, control layout, side controls, directional buttons, on-off button, lock-out button, shutter
      button, forward " button, on " button, click buttons, back buttons volume, brand remote commander, sca 3102
      control panel, button placement, pause button, track " button, side-mounted volume control, enter / play button,
    shudder button, universal remote control, push of a button, body construction - buttons, toggle button, of a
      button, remote buttons, scroll button / switch]
- name: features
  hidden: false
  terms: [features, eax features, feature set, progressive scan feature, feature selection, feature list, player
      features, features department, pc sync feature, wake-up feature, stitch pictures feature, tri-band feature,
    aff feature, auto fit feature, sunset feature]
- name: price
  hidden: false
  terms: [price, cost, value, priced, price range, amount, pricing, discount, film processing costs, budget, price
      differential]
- name: screen
  hidden: false
  terms: [screen, display, lcd, viewfinder, lcd screen, monitor, play display, optical viewfinder, view, lcd viewfinder,
    screen options, optical viewfinder fans, playing " screen, blue-screen display, swivel lcd screen, high resolution
      screen, blue back-lit screen, display screen, moveable lcd screen, external display, screens / keys, backlit
      screen, camea lcd screen, mobile screen, tv display, lcd panel]
- name: use
  hidden: false
  terms: [use, read, access, usage]
- name: zen
  hidden: false
  terms: [zen, zen xtra, zennx, zen nx, zen line, 60 gb zen xtra, zennx xtra, 40gb zen, zen manual, jukebox zen
      xtra, jukebox zen nx, zen xtra sounds, creative zen, nomad zen lock-up, creative labs zen, zen nx player,
    zen nx battery]
- name: lens
  hidden: false
  terms: [lens, lens cap, zoom, optics, nikon, focal length, digital zoom, lens distortion, cap, focus, lens viewfinder,
    lens protector, shooting lens, lens coating, uv lens filter, lensmateonline, attachment lenses, lense cleaning
      rag, optical lens, lens zoom lever, aperture, lens cover, included lens cap, corner lens barrel distortion,
    telephoto lens, range of lenses, focus range, camera lens, extended zoom range, lens cap design, zeiss lens,
    lens barrel]
- name: storage
  hidden: false
  terms: [storage, memory, capacity, gb, space, memory card, 40gb, 40 gb, 32mb, data storage device, storage capacity,
    30gb, storage device, data storage, storage space, storage size, internal memory, included memory card, filecount
      capacity, 40gb of storage capacity, gb of memory, 4gb of storage, capacity model, memory chip]
- name: headphones
  hidden: false
  terms: [headphones, speakerphone, headphone jack, earbuds, speakerphone option, speaker phone, headset, earphones,
    earpiece, 3rd-party earphones, speakers, included earphones, speakerphone feature, headset plugged, stereo headphones,
    portable speakers, earphone plug, propietary headset jack]
- name: works
  hidden: false
  terms: [works, looks, worked, working, silver look]
- name: hard drive
  hidden: false
  terms: [hard drive, hard disk, drive, microdrives, hd, in-store test drives, hard-drive mp3 player, hard drive
      space, drive bay, 60 gig drive, harddrive, 52x drive, harddisk, hard drive based, 30 gb drive, standard notebook
      drive]
- name: menus
  hidden: false
  terms: [menus, navigation, menu options, navigate, navigation wheel, navigating, menu structure, menu dial knob,
    navigation buttons, navigational system, menus of dvds, navigation system, menu items, menu buttons]
- name: apex
  hidden: false
  terms: [apex, apex 2600, apex ad-2600, apex player, apexdigital, apex units, apex tv, apex 27, apex 's, apex digital,
    apex ad-1600, apexdigitalinc.com]
- name: size
  hidden: false
  terms: [size, weight, style, sized, sizing, display size, hd size, keychain size, image size, length]
- name: case
  hidden: false
  terms: [case, cover, carrying case, casing, aluminum case, slim case, cd case, leather case, pda style case, window
      on case, aftermarket cases]
- name: flash
  hidden: false
  terms: [flash, external flash, built-in flash, flash memory, flash card memory, flash unit, ii compact flash,
    flash card, 64mb flash card camera, flash card folder, flash player, flash photos, slave flash unit, flash system,
    512mb viking compact flash, flash head, hot shoe flash attachment, ultra flash card, compact-flash card, add-on
      flash unit, 16mb flash card, mb compact flash, dedicated flashes, canon flashes, flash photography, external
      flash equipment]
- name: service
  hidden: false
  terms: [service, customer service, t-mobile service, customer service department, service provider, mtc prepaid
      telephone service, web customer support, canon technical service center, customerservice, customer service
      rep, service pack, customer " service, online service, customer service dept, customer support, customer reps,
    mobile service, cdds service]
- name: settings
  hidden: false
  terms: [settings, manual settings, mode, auto setting, defaults, settings auto, eax settings, zoom setting, built-in
      settings, resolution setting, auto exposure settings, vibrate setting, sound settings, light settings, white-correction
      settings, configured, exposure-bracket setting, automatic setting, outdoor settings, white-balance setting,
    exposure settings]
- name: windows
  hidden: false
  terms: [windows, os, windows explorer, microsoft, windows me, windows xp, operating system, windows media, os
      x, mac os, windows 2k, windows 98 se, window on, windows xp pro, archos ' os, xp os]
- name: radio
  hidden: false
  terms: [radio, reception, fm radio, fm receiver, fm, fm radio option, signal reception, reception nokia, stations,
    bar reception, radio function, radio work, radio feature, home receiver]
- name: design
  hidden: false
  terms: [design, construction, built, build, constructed, construction quality, space saving design, body / construction,
    quality construction]
- name: id3 tags
  hidden: false
  terms: [id3 tags, id3, tags, id3 information, id3v2 tags, id3v1, songs id3 tags, id3 tag data]
- name: warranty
  hidden: false
  terms: [warranty, extended warranty, 90 day, warranty period, return policy, 12-month warranty]
- name: functions
  hidden: false
  terms: [functions, functionality, functional, bluetooth functionality, function lever, customize function, functional
      conveniences, internet functions, manual functionality, speakphone function, loud speaker function]
- name: scroll wheel
  hidden: false
  terms: [scroll wheel, scroll bar, scrollwheel, scroll, wheel, thumbwheel scroll / pushbutton, picture scrolling,
    scroll tab, scroll wheel problems, flywheel]
- name: mediasource
  hidden: false
  terms: [mediasource, mediasource software, digital media, mediasource organizer, creative mediasource software,
    media sniffer, mediasource cd ripping, creative mediasource]
- name: tech support
  hidden: false
  terms: [tech support, technology, support, support number, tech support web-site, tech person, tech, nokia tech
      support, technician, on-line support site]
- name: colors
  hidden: false
  terms: [colors, color screen, blue light, color settings, colorimetry]
- name: interface
  hidden: false
  terms: [interface, user interface, ide interface, ui, interface software, winxp style interface, nomad interface
      software, software interface]
- name: usb 2.0
  hidden: false
  terms: [usb 2.0, usb, usb cable, usb connection, zen usb 2.0, portable usb 2.0 drive, usb 1.1, usb 2.0 transfer]
- name: firmware
  hidden: false
  terms: [firmware, drivers, device driver ( s, firmware updates, usb drivers]
- name: playback
  hidden: false
  terms: [playback, audio, playback quality, playback zoom, mpeg playback, mp4s]
- name: power
  hidden: false
  terms: [power, light, battery power, ability, power supply, electricity, powered, power jack]
- name: games
  hidden: false
  terms: [games, playing, chat, plans, chess, apps / games]
- name: accessories
  hidden: false
  terms: [accessories, equipment, accessory kit, accessory-availible, ipod extras]
- name: hardware
  hidden: false
  terms: [hardware, hardware standards, g3 hardware]
- name: performance
  hidden: false
  terms: [performance]

# Hints to the tagger that are in no theme.
other_terms: [manual, tracks, card, jukebox, jpeg, i-pod, folders, itunes, format, speed, process, eax, images,
  operate, charge, instructions, archos, shipping, t-zones, noise, xtra, auto mode, output, package, rings, wma,
  keys, ad-2600, explorer, reliability, karma, backlight, iriver, card reader, video output, voice dialing, signal,
  faceplate, autofocus, graphics, compactflash, focus-lock, shutter, rechargable, layout, cables, powershot, indoor
    shots, cf card, setup, scene, manual mode, ringtones, scene modes, shutter speed, nomad explorer, vcd, adjustments,
  hands free, firewire, vibration, gsm, equalizer, lighting, repair, replaceable, video, library, charged, tripod,
  ps2, frame, organization, s-video, movie mode, progressive scan, balance, digicams, archos jukeboxes, java applications,
  metz module, appearance, plate, macro shots, file transfers, video signal, philips hdd100, pal, audio files, picture
    clarity, collection, 35mm, presets, ntsc, voice activated dialing, eos, auto " mode, electronic, loading, infrared,
  protection, usability, motorolla, form factor, compactflash card, exposure, shutter release, uploads, reboot,
  mp, svcd, ad-1220, parallax, hearing, adapters, currency converter, portraits, suite, bluetooth, set up, focusing,
  front panel, panel, base, optical, ac adapter, olympus, static, film slr, system, headfone jack, winamp, contours,
  user replaceable, stack, fm transmitter, door, movement, digital pictures, clip, macrovision, raw images, locking,
  digital photography, 512 mb card, air, sim card, raw, angles, component connections, operator, view finder, environments,
  walls, tones, wallpapers, alarm, track information, product support, charger, infrared port, owner, charging,
  sharpening, contrast, cddb, front cover, shoe, r/rw, java apps, indoor, preloaded, digital slr, frame sensor,
  number keypad, server, force, electric razor, xacto knife, belkin fm transmitter unit, cassette style car adapter,
  bugs, distortion, eax environmental audio enabled, location, finish, ibm microdrive, pause, depth, ac jack, wap
    pages, faceplate options, powershot g3, powershot series, alsmost, gizmo, keypad-type navigator, composite connections,
  v-hold, operation, pre-production, model reviews, zoom mode, useability, techie pod, csr, installation instructions,
  recycling bin, internet browsing, sounding, tonal, lexar media cf, sandisk card, visuals, depth of field, wipes,
  52 mm adapter, included ac adapter, conversions, keypad, archrival, rechargebles, alkaline backup, image gallery,
  calendar / organizer, alarm clock with snooze, ear-peice, 0 " key, space key, text input, 45cl-3, sca 3102, connector
    cord, sca 3000c, layout keypads, internal part, twain utility, photoshop, car adapter, upper-back-right, lower-back-right,
  nikon optics, ad-2500, lexar 16mb starter card, regular mode, toggle switch, motor, creative mp3 jukeboxes, iriver
    ihp 120, rio karma, riovolt sp - 350, mobile text messaging, picture sharing, add-on options, bar, light in,
  equilizer type, promps, shooting capability, attachment, working unit, shutter lag, frame advance, speed card,
  frame advance speed, communications, treo, owners manual, ipod touchpad, probram, selection, karoake, upstanding,
  priced calling plan, polyphonic ringtones, handsfree ear-piece, telephoto doubler, photo buffs, sample images,
  tv stand, autofocuses, replacable, free-after-rebates, commands, default ringtones, credit card, midi ringtones,
  folder stucture, wma cds, kodak picture cds, photosuite, signal strength, cd-r hacks, well-backlit keypad, languages,
  after-sale support, archos 20gb jukebox recorder, driving, vbr mp3 cds, reson, value per gb, stability, tool,
  12x digital zoom, zoomed images, t-zone system, glass, suroundings, lip-sync, lips, mechanics, iso level, subfolders,
  printing, cd database information utilized, eq adjustments, 1-way, telephone, coolpix, ounces, 4.0 mp, touchups,
  redeye, eax mode, knobs, background wallpaper, gig card, pop-off face, apple 's support, delivery, processing,
  iphoto, signal searches, auto-focus assist light, macro, enclosed earbuds, file limits, durability in, boat, wind,
  ad-1600, rate plans, eax enhancements, customer support telephone number, hard copy, cd version, ur-e, programming,
  strap, win98, video cable, stopwatch, metal, stravinsky, ice cube ( rap, view mode, portability, connection cable,
  irda, plastic box, clerk, learning curve, kits ' connector, coax digital audio outputs, play modes, shuffle, outlet
    environment, e-mail address, strengths, focus-lock lag time, goddam, dive, kick, tips, trial version, optical
    finder, set up cd, rca, tank, processing algorithms, caribbean, out jack, coverage, lexar 256, ripper-du-jour,
  file names, album names, source cd, poly-graphic megatones, microsoft jet database engine, ms website, deck, dis,
  pim, personal information manager, organizer, digital version, rewind, firewire plug, m3u, nikon view, images
    meta-data, flip switch, red light, film point, transfering, mpeg2 format, vob files, ripper, 60gb, ac3, trial
    song, focuses, winxp, cage, 8mb cards, whistles, gprs option, internet access, transfer process, ergonomics,
  shutter delay, inbuilt manufacturing, viewing hole, face, transfer rate, eos based, attendant shadows, supplier,
  led, murals, song list, ailing, front door, shooting, image processing, audio interference, documents, ear-piece,
  series, removable, usb thumbdrive, muvo nx, background hiss, modem cable, double-speed, pitch-corrected, loading
    cds, 256meg card, wires, iriver ihp, contract renewal, alarm clock, left directional key, 4mp chip, extenders,
  closeup mode, mp3 cd, rio karma feedback, 19mm wide-angle, wc-e 68, plug & play, recording, wap " capability,
  belt clip, chrome, mirrors, search funtion, hotkey shortcut, musical alarm, track listing, video files, leica
    minilux, digital point-and-shoot, outdoor pictures, custom eq, band eq, redwood forests, macro-focussing, trilliums,
  flowers, bloom, digital elphs, gracenotes, genre listings, flexibility, automation, snapping, affordability, instuctions,
  bach, subnotebook, commutes, external noise, visceral, web browsing, metal face plate, shakes, face plate, anser,
  composite video output, analog audio signals, progressive scan mode, billing zip code, wap, gprs, weighs, song
    transfers, ringer option, archos jukebox recorder, palm, customize, tiff format, mms technology, bones, labor,
  tray, factory, offsets, data kit, hot shoe, ct-4, 10 day, tri-band gsm850 phones, gsm900 band, cavity, 512mb cards,
  audio aspects, connection methods, data transfers, video card, specs, forums, durability, viking cf cards, spare,
  included earpiece, mechanism, base plate, drag-and-drop capability, polymorphic tones, clock, data folder, filter,
  international roaming, flap, stopaction photos, cf, classifications, bookmarks, tapes, screensaver, stop clock,
  pixel, combos, auto, scene " mode, landscape, beach / snow, sunset, audio peripheral business, boot, thusfar,
  ms outlook, lotus notes, creative audigy 2 soundcard, connector, charging system, audio bookmarks, bracket, polyphonic,
  downloading pictures, action shots, nikon 28mm filter set, data cable, cf type ii, backlight on, pitched rings,
  firewire cards, ring tones, light auto-correction, season 1, season 2, uv filter, wrist strap, neck strap, cd
    wallet, rca jukebox, gig jukebox recorder, database collection, shutter sync, tiff images, auto-sync, 20gb,
  age, accessibility, pc compatibility, ringer, splitter, plus points, handset, practices, resellers, phone book,
  included charger, juice, notmad explorer, manager, form factore, play lists, compilation cd, t-mobile family plan,
  wap browser, sepia, saturation, mm headset jack, recored, shadows, ceiling, extension, cut-outs, bass, included
    eax support, extension cord connected, 60 ct-4, market share, standby, listing process, amg, listings, filing
    system, chrome casing, symphony orchestra, orchestra, cd title, optical cable, coax cable, rebate form, persona,
  language selection, track info, fields, drawer, divx, camper, adjustability, slots, photo show capability, back-ups,
  stainless steel heft, engineering profession, board, auto-debit, dim lit, mhz, pentium 4, jog dial, video formats,
  cvds, adapter unit, cassette deck, wma formatted songs, supports only, 256 mb card, usb card reader, included
    earbuds, preview, organize, viewing, cassette adapter, 35mm film, film speed, wma format, home theater system,
  talkers, photo-enthusiast, vcd / svcd formats, instruction booklet, network, avi files, phone line, dial, shutter
    priority, aperture priority, of speakers, wireless transmitter, 4gb, measly, telephone line, composite video,
  analog audio outputs, cd burner, macro mode, cingular, environmental audio, bit rates, midi files, jme, cdma tri-band,
  walkman, 1gb ram, lighting conditions, automatic " sync, downloadable, ultra card, play order, play play, voice,
  mp3 tags, visa, champagne finish, canon speedlite 420, bill, nomad 's, progressive scan option, candles, win,
  indoor pictures, tabbed, voucher, gprs connection, t-zones applications, 4mb, charging unit, dial on, wide-angle,
  cd-r, palm tungsten e, rolls, keepers, stock tracking app built, metrics, currency, 12-month, focusing system,
  customization, dock, pressure, haze, csd, intel, letterbox, jack, processing raw images, raw image mode, 32 mbyte
    cf, 512 mbyte cf, 128mb card, pics 1024-1280, srs-a, 202 powered speakers, soundblaster card, latch, cabinet,
  slim form-factor, mirror-like, featured, kingston 512mb cf, advertising, fit title, custom, optical out, remixes,
  year " field, resources, t-mobile plans, daylight pictures, eq options, autofocussing, mp3 encoding, diopter adjustment
    dial, diopter adjustment, objects, usb recharging, kodak processing, brightness, knockoff charger, units equalizer,
  plug-in, audio sync, one-click synchronization, audio on video, paperweight, metering options, green backlight,
  1-touch dialing, positions, t-mobile coverage, air circulation, wildlife photos, plastic toy, customization options,
  dsc-p, dogs, included transfer cable, cd ripping to mp3, audio books, appliance, contructed, elph line, calendar,
  outlook calendar, raw mpeg2, mpeg1 videos, aiff, polyphonic ringing tones, eax on, variations, slim, voice recording,
  mpeg files stored on, included leather pouch, audio devices, photobugs, counter, camerawork, webcam, cam, cameralist,
  netcam, camera move, freeware, ballplayer, blender, shareware, demoware, record player, picture scene, warez,
  team, opponent, gnu, picture tree, ball, computing, audioware, playmaker, record scene, shooter, using computer,
  drupal, program created, unix, league, playing sports, linux, latex, tex, eyepiece, middleware, computer science,
  golfer, fielder, video game, chorus, telescope, platform, techno beats, simulator, tablet, actor, play part, ubuntu,
  hockey, ios, nagware, grandmaster, batsman, hitter, gimp, trump, pitcher, screwballer, playing football, fix game,
  emacs, babe, drive ball, git, third person shooter, program counter, industry, best opponent, activity, modeler,
  accounting machine, contestant, scorer, position ball, caprio, gnome, framework, medicine, brett, bowler, cricketer,
  facetime, tapping, skipper, typing, runner, wordperfect, keynote, magnification, morpheus, sfx, eyeglasses, industrial]

# Sentences that are not the reviewer's, and are ignored.
boilerplate: []

# Related terms, and how closely.
edges:
- [camera, digital camera, 0.5]
- [camera, resolution, 0.24]
- [camera, optical zoom, 0.29]
- [camera, canon, 0.44]
- [camera, photography, 0.38]
- [camera, 4mp camera, 0.39]
- [camera, film camera, 0.44]
- [camera, 4mp resolution, 0.19]
- [camera, camera bag, 0.41]
- [camera, mp cameras, 0.29]
- [camera, option camera attachment, 0.34]
- [camera, aps film cameras, 0.34]
- [camera, slr 35mm camera, 0.27]
- [camera, camera review, 0.4]
- [camera, integrated digital camera, 0.34]
- [camera, digital camera experience, 0.37]
- [camera, film-based camera, 0.28]
- [camera, photo capture, 0.42]
- [camera, digital photos, 0.27]
- [camera, 35mm slr camera, 0.3]
- [camera, integrated camera, 0.31]
- [camera, 4500 camera, 0.49]
- [camera, cameras limitations, 0.31]
- [camera, resolution limits, -0.0]
- [camera, built-in camera, 0.37]
- [camera, built-in optical zoom, 0.2]
- [camera, optical zoom pictures, 0.2]
- [camera, olympus digital camera, 0.29]
- [camera, 35mm film camera, 0.29]
- [camera, 3x optical zoom, 0.08]
- [camera, compact digital camera, 0.3]
- [camera, megapixel cameras, 0.26]
- [camera, camera attachement, 0.27]
- [camera, buget cameras, 0.21]
- [camera, g3 camera, 0.34]
- [camera, 4-times optical zooms, 0.11]
- [camera, camera - rooms, 0.38]
- [camera, brass cameras, 0.22]
- [camera, digital camera review, 0.31]
- [player, plays, 0.33]
- [player, archos players, 0.22]
- [player, cd players, 0.15]
- [player, windows media player, 0.13]
- [player, 256 player, 0.21]
- [player, player user interface, 0.26]
- [player, windows player, 0.25]
- [player, rca mp3-cd player, 0.09]
- [player, portable cd player, 0.15]
- [player, pioneer player, 0.25]
- [player, player cover, 0.29]
- [player, samsung napster player, 0.1]
- [player, player 's, 0.37]
- [player, iriver hdd players, 0.01]
- [player, 40 gb player, 0.19]
- [player, portable-mp 3 player, 0.18]
- [player, 256 mb player, 0.13]
- [player, mb ) player, 0.22]
- [quality, sound, 0.27]
- [quality, sound quality, 0.47]
- [quality, picture quality, 0.55]
- [quality, volume, -0.03]
- [quality, build quality, 0.33]
- [quality, image quality, 0.42]
- [quality, volume level, 0.03]
- [quality, quality control, 0.33]
- [quality, cd quality, 0.39]
- [quality, photo quality, 0.36]
- [quality, sound level, 0.15]
- [quality, audigy sound card, -0.06]
- [quality, audio quality, 0.37]
- [quality, smart volume sound normalization, 0.05]
- [quality, volume range, 0.01]
- [quality, sound dampening, 0.02]
- [quality, sound volume, 0.06]
- [quality, sound department, 0.04]
- [quality, light quality, 0.42]
- [quality, sound adjustments, 0.0]
- [quality, quality assurance, 0.35]
- [quality, print quality, 0.46]
- [quality, volume knob, -0.06]
- [quality, quality of photos, 0.34]
- [quality, sound options, -0.05]
- [quality, eax sound enhancement feature, -0.02]
- [quality, volume key, -0.08]
- [quality, music quality, 0.29]
- [quality, sound produced, 0.09]
- [quality, quality picture, 0.49]
- [quality, voice quality, 0.39]
- [quality, sound presets, -0.13]
- [quality, nokia 's build quality, 0.24]
- [quality, speaker quality, 0.27]
- [mp3 player, music, 0.33]
- [mp3 player, playlists, 0.32]
- [mp3 player, songs, 0.26]
- [mp3 player, mp3, 0.56]
- [mp3 player, musicmatch, 0.29]
- [mp3 player, music library, 0.3]
- [mp3 player, music collection, 0.22]
- [mp3 player, music files, 0.27]
- [mp3 player, mp3 files, 0.42]
- [mp3 player, music player, 0.52]
- [mp3 player, mp3 's, 0.46]
- [mp3 player, tunes, 0.29]
- [mp3 player, music transfer, 0.27]
- [mp3 player, mp3 library, 0.45]
- [mp3 player, music organization, 0.14]
- [mp3 player, hdd mp3 players, 0.36]
- [mp3 player, custom playlist, 0.2]
- [mp3 player, uploading music, 0.2]
- [mp3 player, cddb music catalog, 0.14]
- [mp3 player, mp3 player models, 0.38]
- [mp3 player, software - music match jukebox, 0.13]
- [mp3 player, classical music, 0.15]
- [mp3 player, music cds, 0.24]
- [mp3 player, music playing device, 0.39]
- [mp3 player, napster mp3 player, 0.41]
- [mp3 player, music experience, 0.21]
- [mp3 player, online music services, 0.2]
- [mp3 player, songs stored, 0.24]
- [mp3 player, mp3 format, 0.37]
- [mp3 player, mp3 player 's, 0.55]
- [dvd player, dvd, 0.51]
- [dvd player, discs, 0.34]
- [dvd player, disk, 0.21]
- [dvd player, apex dvd player, 0.52]
- [dvd player, dvd-r, 0.38]
- [dvd player, dvd remotes, 0.43]
- [dvd player, dvd 's, 0.35]
- [dvd player, extras disc, 0.27]
- [dvd player, dvd movies, 0.47]
- [dvd player, dvd burner, 0.39]
- [dvd player, dvd drive, 0.44]
- [dvd player, apex dvd, 0.45]
- [dvd player, disk tray, 0.12]
- [dvd player, disk rotation, 0.11]
- [dvd player, game dvd players, 0.5]
- [dvd player, cd audio disc, 0.24]
- [dvd player, multiformat dvd, 0.25]
- [dvd player, multi-format dvd player, 0.33]
- [dvd player, dvd play, 0.59]
- [dvd player, disc spin noise, 0.11]
- [dvd player, dvd unit, 0.59]
- [dvd player, onkyo dvd player, 0.44]
- [dvd player, dvd-r 's, 0.28]
- [dvd player, external disk, 0.06]
- [dvd player, disk space, -0.01]
- [dvd player, audio cd, 0.21]
- [dvd player, rental dvd, 0.36]
- [dvd player, disc screen, 0.26]
- [dvd player, dual-layer dvd 's, 0.39]
- [dvd player, dvd audio, 0.45]
- [dvd player, dvd menu, 0.44]
- [dvd player, nemo " dvd, 0.21]
- [dvd player, dvd media including, 0.44]
- [dvd player, dvd-r / rw, 0.24]
- [dvd player, dvd disc, 0.47]
- [dvd player, dvd - r format disc, 0.29]
- [dvd player, dvd vcr combo player, 0.46]
- [dvd player, finding nemo " dvd, 0.25]
- [dvd player, widescreen dvd 's, 0.32]
- [dvd player, progressive scan dvd player, 0.39]
- [dvd player, disk errors, 0.04]
- [dvd player, cd-rs / dvds, 0.26]
- [software, program, 0.41]
- [software, creative software, 0.45]
- [software, application, 0.39]
- [software, operating software, 0.42]
- [software, included software, 0.37]
- [software, red chair software, 0.23]
- [software, player 's software, 0.41]
- [software, notmad software, 0.28]
- [software, rockbox software, 0.21]
- [software, g3 raw image software, 0.12]
- [software, install software, 0.48]
- [software, organizer software, 0.27]
- [software, fileviewer software, 0.16]
- [software, install program, 0.3]
- [software, pc-side software, 0.23]
- [software, pc software, 0.38]
- [software, customer retention program, 0.07]
- [software, nomad explorer software, 0.13]
- [software, win software, 0.4]
- [software, redchair software, 0.27]
- [software, nokia pc suite software, 0.2]
- [software, canon computer software, 0.33]
- [software, upgrade program, 0.14]
- [software, explorer program, 0.12]
- [software, picture software, 0.39]
- [software, supplied software, 0.38]
- [software, enclosed software, 0.4]
- [software, program mode, 0.07]
- [software, picture editing software, 0.3]
- [software, aol instant messenger software, 0.23]
- [software, 3rd party software, 0.37]
- [software, transfer software, 0.32]
- [software, cd-ripping program, 0.14]
- [software, software bundled, 0.42]
- [software, explorer-based program, 0.2]
- [software, file transfer program, 0.12]
- [battery, battery life, 0.38]
- [battery, rechargeable, 0.43]
- [battery, recharge, 0.4]
- [battery, battery replacement, 0.48]
- [battery, battery lasts, 0.54]
- [battery, battery recharges via, 0.27]
- [battery, batter life, 0.28]
- [battery, lithium batteries, 0.33]
- [battery, battery supplied, 0.57]
- [battery, battery charger, 0.35]
- [battery, aaa batteries, 0.41]
- [battery, litium battery, 0.43]
- [battery, battery adapters, 0.31]
- [battery, battery indicator, 0.46]
- [battery, built-in batteries, 0.4]
- [battery, battery charging system, 0.19]
- [battery, li battery, 0.51]
- [battery, ipod battery life video, 0.24]
- [battery, battery-powered, 0.51]
- [battery, battery include, 0.43]
- [battery, camcorder battery, 0.4]
- [buttons, controls, 0.37]
- [buttons, remote, 0.21]
- [buttons, remote control, 0.29]
- [buttons, stop button, 0.32]
- [buttons, i/p button, 0.47]
- [buttons, scroll button, 0.3]
- [buttons, player controls, 0.33]
- [buttons, p/n button, 0.43]
- [buttons, hold button, 0.49]
- [buttons, power button, 0.49]
- [buttons, manual control, 0.11]
- [buttons, remote unit, 0.03]
- [buttons, front panel button layout, 0.23]
- [buttons, button usage, 0.42]
- [buttons, control information, 0.05]
- [buttons, scroll button down, 0.36]
- [buttons, exposure control, 0.05]
- [buttons, push-button movement, 0.37]
- [buttons, on/off button, 0.36]
- [buttons, internal control board, 0.15]
- [buttons, remote capture, -0.1]
- [buttons, control layout, 0.16]
- [buttons, side controls, 0.33]
- [buttons, directional buttons, 0.45]
- [buttons, on-off button, 0.27]
- [buttons, lock-out button, 0.32]
- [buttons, shutter button, 0.33]
- [buttons, forward " button, 0.34]
- [buttons, on " button, 0.35]
- [buttons, click buttons, 0.61]
- [buttons, back buttons volume, 0.47]
- [buttons, brand remote commander, 0.04]
- [buttons, sca 3102 control panel, 0.11]
- [buttons, button placement, 0.42]
- [buttons, pause button, 0.45]
- [buttons, track " button, 0.33]
- [buttons, side-mounted volume control, 0.13]
- [buttons, enter / play button, 0.29]
- [buttons, shudder button, 0.3]
- [buttons, universal remote control, 0.17]
- [buttons, push of a button, 0.41]
- [buttons, body construction - buttons, 0.4]
- [buttons, toggle button, 0.4]
- [buttons, of a button, 0.52]
- [buttons, remote buttons, 0.5]
- [buttons, scroll button / switch, 0.29]
- [features, eax features, 0.27]
- [features, feature set, 0.5]
- [features, progressive scan feature, 0.12]
- [features, feature selection, 0.38]
- [features, feature list, 0.34]
- [features, player features, 0.32]
- [features, features department, 0.38]
- [features, pc sync feature, 0.13]
- [features, wake-up feature, 0.15]
- [features, stitch pictures feature, 0.15]
- [features, tri-band feature, 0.17]
- [features, aff feature, 0.21]
- [features, auto fit feature, 0.18]
- [features, sunset feature, 0.11]
- [price, cost, 0.5]
- [price, value, 0.39]
- [price, priced, 0.58]
- [price, price range, 0.51]
- [price, amount, 0.38]
- [price, pricing, 0.47]
- [price, discount, 0.34]
- [price, film processing costs, 0.16]
- [price, budget, 0.25]
- [price, price differential, 0.29]
- [screen, display, 0.55]
- [screen, lcd, 0.47]
- [screen, viewfinder, 0.3]
- [screen, lcd screen, 0.56]
- [screen, monitor, 0.39]
- [screen, play display, 0.35]
- [screen, optical viewfinder, 0.23]
- [screen, view, 0.28]
- [screen, lcd viewfinder, 0.42]
- [screen, screen options, 0.4]
- [screen, optical viewfinder fans, 0.08]
- [screen, playing " screen, 0.5]
- [screen, blue-screen display, 0.25]
- [screen, swivel lcd screen, 0.28]
- [screen, high resolution screen, 0.39]
- [screen, blue back-lit screen, 0.3]
- [screen, display screen, 0.57]
- [screen, moveable lcd screen, 0.45]
- [screen, external display, 0.41]
- [screen, screens / keys, 0.45]
- [screen, backlit screen, 0.36]
- [screen, camea lcd screen, 0.45]
- [screen, mobile screen, 0.39]
- [screen, tv display, 0.28]
- [screen, lcd panel, 0.34]
- [use, read, 0.36]
- [use, access, 0.38]
- [use, usage, 0.43]
- [zen, zen xtra, 0.55]
- [zen, zennx, 0.5]
- [zen, zen nx, 0.61]
- [zen, zen line, 0.48]
- [zen, 60 gb zen xtra, 0.28]
- [zen, zennx xtra, 0.33]
- [zen, 40gb zen, 0.4]
- [zen, zen manual, 0.49]
- [zen, jukebox zen xtra, 0.32]
- [zen, jukebox zen nx, 0.37]
- [zen, zen xtra sounds, 0.39]
- [zen, creative zen, 0.5]
- [zen, nomad zen lock-up, 0.37]
- [zen, creative labs zen, 0.51]
- [zen, zen nx player, 0.36]
- [zen, zen nx battery, 0.32]
- [lens, lens cap, 0.57]
- [lens, zoom, 0.43]
- [lens, optics, 0.44]
- [lens, nikon, 0.35]
- [lens, focal length, 0.44]
- [lens, digital zoom, 0.43]
- [lens, lens distortion, 0.57]
- [lens, cap, 0.26]
- [lens, focus, 0.44]
- [lens, lens viewfinder, 0.44]
- [lens, lens protector, 0.53]
- [lens, shooting lens, 0.58]
- [lens, lens coating, 0.5]
- [lens, uv lens filter, 0.39]
- [lens, lensmateonline, 0.5]
- [lens, attachment lenses, 0.38]
- [lens, lense cleaning rag, 0.23]
- [lens, optical lens, 0.53]
- [lens, lens zoom lever, 0.31]
- [lens, aperture, 0.42]
- [lens, lens cover, 0.44]
- [lens, included lens cap, 0.48]
- [lens, corner lens barrel distortion, 0.21]
- [lens, telephoto lens, 0.35]
- [lens, range of lenses, 0.47]
- [lens, focus range, 0.34]
- [lens, camera lens, 0.61]
- [lens, extended zoom range, 0.39]
- [lens, lens cap design, 0.32]
- [lens, zeiss lens, 0.46]
- [lens, lens barrel, 0.51]
- [storage, memory, 0.52]
- [storage, capacity, 0.38]
- [storage, gb, 0.33]
- [storage, space, 0.4]
- [storage, memory card, 0.33]
- [storage, 40gb, 0.34]
- [storage, 40 gb, 0.4]
- [storage, 32mb, 0.26]
- [storage, data storage device, 0.38]
- [storage, storage capacity, 0.44]
- [storage, 30gb, 0.32]
- [storage, storage device, 0.37]
- [storage, data storage, 0.48]
- [storage, storage space, 0.67]
- [storage, storage size, 0.44]
- [storage, internal memory, 0.34]
- [storage, included memory card, 0.16]
- [storage, filecount capacity, 0.36]
- [storage, 40gb of storage capacity, 0.37]
- [storage, gb of memory, 0.24]
- [storage, 4gb of storage, 0.36]
- [storage, capacity model, 0.19]
- [storage, memory chip, 0.17]
- [headphones, speakerphone, 0.34]
- [headphones, headphone jack, 0.5]
- [headphones, earbuds, 0.5]
- [headphones, speakerphone option, 0.22]
- [headphones, speaker phone, 0.18]
- [headphones, headset, 0.34]
- [headphones, earphones, 0.64]
- [headphones, earpiece, 0.39]
- [headphones, 3rd-party earphones, 0.43]
- [headphones, speakers, 0.29]
- [headphones, included earphones, 0.5]
- [headphones, speakerphone feature, 0.18]
- [headphones, headset plugged, 0.34]
- [headphones, stereo headphones, 0.53]
- [headphones, portable speakers, 0.26]
- [headphones, earphone plug, 0.4]
- [headphones, propietary headset jack, 0.33]
- [works, looks, 0.26]
- [works, worked, 0.68]
- [works, working, 0.51]
- [works, silver look, -0.08]
- [hard drive, hard disk, 0.65]
- [hard drive, drive, 0.35]
- [hard drive, microdrives, 0.41]
- [hard drive, hd, 0.32]
- [hard drive, in-store test drives, 0.22]
- [hard drive, hard-drive mp3 player, 0.33]
- [hard drive, hard drive space, 0.47]
- [hard drive, drive bay, 0.18]
- [hard drive, 60 gig drive, 0.39]
- [hard drive, harddrive, 0.65]
- [hard drive, 52x drive, 0.3]
- [hard drive, harddisk, 0.42]
- [hard drive, hard drive based, 0.45]
- [hard drive, 30 gb drive, 0.36]
- [hard drive, standard notebook drive, 0.35]
- [menus, navigation, 0.37]
- [menus, menu options, 0.53]
- [menus, navigate, 0.34]
- [menus, navigation wheel, 0.18]
- [menus, navigating, 0.33]
- [menus, menu structure, 0.57]
- [menus, menu dial knob, 0.23]
- [menus, navigation buttons, 0.32]
- [menus, navigational system, 0.29]
- [menus, menus of dvds, 0.39]
- [menus, navigation system, 0.26]
- [menus, menu items, 0.54]
- [menus, menu buttons, 0.45]
- [apex, apex 2600, 0.46]
- [apex, apex ad-2600, 0.33]
- [apex, apex player, 0.45]
- [apex, apexdigital, 0.5]
- [apex, apex units, 0.27]
- [apex, apex tv, 0.31]
- [apex, apex 27, 0.41]
- [apex, apex 's, 0.7]
- [apex, apex digital, 0.61]
- [apex, apex ad-1600, 0.46]
- [apex, apexdigitalinc.com, 0.4]
- [size, weight, 0.45]
- [size, style, 0.35]
- [size, sized, 0.59]
- [size, sizing, 0.44]
- [size, display size, 0.39]
- [size, hd size, 0.43]
- [size, keychain size, 0.23]
- [size, image size, 0.36]
- [size, length, 0.45]
- [case, cover, 0.31]
- [case, carrying case, 0.48]
- [case, casing, 0.35]
- [case, aluminum case, 0.28]
- [case, slim case, 0.34]
- [case, cd case, 0.31]
- [case, leather case, 0.39]
- [case, pda style case, 0.4]
- [case, window on case, 0.23]
- [case, aftermarket cases, 0.22]
- [flash, external flash, 0.42]
- [flash, built-in flash, 0.47]
- [flash, flash memory, 0.45]
- [flash, flash card memory, 0.26]
- [flash, flash unit, 0.44]
- [flash, ii compact flash, 0.3]
- [flash, flash card, 0.51]
- [flash, 64mb flash card camera, 0.38]
- [flash, flash card folder, 0.29]
- [flash, flash player, 0.49]
- [flash, flash photos, 0.38]
- [flash, slave flash unit, 0.25]
- [flash, flash system, 0.39]
- [flash, 512mb viking compact flash, 0.42]
- [flash, flash head, 0.47]
- [flash, hot shoe flash attachment, 0.34]
- [flash, ultra flash card, 0.38]
- [flash, compact-flash card, 0.33]
- [flash, add-on flash unit, 0.3]
- [flash, 16mb flash card, 0.29]
- [flash, mb compact flash, 0.32]
- [flash, dedicated flashes, 0.36]
- [flash, canon flashes, 0.36]
- [flash, flash photography, 0.41]
- [flash, external flash equipment, 0.25]
- [service, customer service, 0.53]
- [service, t-mobile service, 0.32]
- [service, customer service department, 0.35]
- [service, service provider, 0.56]
- [service, mtc prepaid telephone service, 0.17]
- [service, web customer support, 0.21]
- [service, canon technical service center, 0.26]
- [service, customerservice, 0.35]
- [service, customer service rep, 0.26]
- [service, service pack, 0.32]
- [service, customer " service, 0.45]
- [service, online service, 0.43]
- [service, customer service dept, 0.36]
- [service, customer support, 0.36]
- [service, customer reps, 0.26]
- [service, mobile service, 0.34]
- [service, cdds service, 0.13]
- [settings, manual settings, 0.44]
- [settings, mode, 0.33]
- [settings, auto setting, 0.42]
- [settings, defaults, 0.39]
- [settings, settings auto, 0.42]
- [settings, eax settings, 0.37]
- [settings, zoom setting, 0.29]
- [settings, built-in settings, 0.45]
- [settings, resolution setting, 0.36]
- [settings, auto exposure settings, 0.24]
- [settings, vibrate setting, 0.19]
- [settings, sound settings, 0.42]
- [settings, light settings, 0.38]
- [settings, white-correction settings, 0.21]
- [settings, configured, 0.37]
- [settings, exposure-bracket setting, 0.16]
- [settings, automatic setting, 0.37]
- [settings, outdoor settings, 0.32]
- [settings, white-balance setting, 0.2]
- [settings, exposure settings, 0.32]
- [windows, os, 0.43]
- [windows, windows explorer, 0.32]
- [windows, microsoft, 0.38]
- [windows, windows me, 0.45]
- [windows, windows xp, 0.46]
- [windows, operating system, 0.42]
- [windows, windows media, 0.33]
- [windows, os x, 0.3]
- [windows, mac os, 0.24]
- [windows, windows 2k, 0.26]
- [windows, windows 98 se, 0.22]
- [windows, window on, 0.29]
- [windows, windows xp pro, 0.29]
- [windows, archos ' os, 0.21]
- [windows, xp os, 0.33]
- [radio, reception, 0.36]
- [radio, fm radio, 0.61]
- [radio, fm receiver, 0.33]
- [radio, fm, 0.39]
- [radio, fm radio option, 0.42]
- [radio, signal reception, 0.26]
- [radio, reception nokia, 0.24]
- [radio, stations, 0.33]
- [radio, bar reception, 0.17]
- [radio, radio function, 0.4]
- [radio, radio work, 0.48]
- [radio, radio feature, 0.53]
- [radio, home receiver, 0.36]
- [design, construction, 0.37]
- [design, built, 0.32]
- [design, build, 0.3]
- [design, constructed, 0.31]
- [design, construction quality, 0.15]
- [design, space saving design, 0.3]
- [design, body / construction, 0.27]
- [design, quality construction, 0.21]
- [id3 tags, id3, 0.64]
- [id3 tags, tags, 0.45]
- [id3 tags, id3 information, 0.46]
- [id3 tags, id3v2 tags, 0.55]
- [id3 tags, id3v1, 0.36]
- [id3 tags, songs id3 tags, 0.53]
- [id3 tags, id3 tag data, 0.53]
- [warranty, extended warranty, 0.52]
- [warranty, 90 day, 0.41]
- [warranty, warranty period, 0.59]
- [warranty, return policy, 0.37]
- [warranty, 12-month warranty, 0.44]
- [functions, functionality, 0.38]
- [functions, functional, 0.44]
- [functions, bluetooth functionality, 0.01]
- [functions, function lever, 0.31]
- [functions, customize function, 0.34]
- [functions, functional conveniences, 0.31]
- [functions, internet functions, 0.31]
- [functions, manual functionality, 0.2]
- [functions, speakphone function, 0.14]
- [functions, loud speaker function, 0.17]
- [scroll wheel, scroll bar, 0.48]
- [scroll wheel, scrollwheel, 0.7]
- [scroll wheel, scroll, 0.56]
- [scroll wheel, wheel, 0.54]
- [scroll wheel, thumbwheel scroll / pushbutton, 0.56]
- [scroll wheel, picture scrolling, 0.32]
- [scroll wheel, scroll tab, 0.47]
- [scroll wheel, scroll wheel problems, 0.52]
- [scroll wheel, flywheel, 0.34]
- [mediasource, mediasource software, 0.65]
- [mediasource, digital media, 0.3]
- [mediasource, mediasource organizer, 0.46]
- [mediasource, creative mediasource software, 0.37]
- [mediasource, media sniffer, 0.32]
- [mediasource, mediasource cd ripping, 0.3]
- [mediasource, creative mediasource, 0.67]
- [tech support, technology, 0.32]
- [tech support, support, 0.35]
- [tech support, support number, 0.43]
- [tech support, tech support web-site, 0.41]
- [tech support, tech person, 0.44]
- [tech support, tech, 0.45]
- [tech support, nokia tech support, 0.42]
- [tech support, technician, 0.33]
- [tech support, on-line support site, 0.38]
- [colors, color screen, 0.4]
- [colors, blue light, 0.36]
- [colors, color settings, 0.42]
- [colors, colorimetry, 0.41]
- [interface, user interface, 0.43]
- [interface, ide interface, 0.28]
- [interface, ui, 0.41]
- [interface, interface software, 0.54]
- [interface, winxp style interface, 0.38]
- [interface, nomad interface software, 0.26]
- [interface, software interface, 0.38]
- [usb 2.0, usb, 0.41]
- [usb 2.0, usb cable, 0.39]
- [usb 2.0, usb connection, 0.41]
- [usb 2.0, zen usb 2.0, 0.39]
- [usb 2.0, portable usb 2.0 drive, 0.51]
- [usb 2.0, usb 1.1, 0.64]
- [usb 2.0, usb 2.0 transfer, 0.63]
- [firmware, drivers, 0.45]
- [firmware, device driver ( s, 0.28]
- [firmware, firmware updates, 0.59]
- [firmware, usb drivers, 0.28]
- [playback, audio, 0.38]
- [playback, playback quality, 0.33]
- [playback, playback zoom, 0.33]
- [playback, mpeg playback, 0.4]
- [playback, mp4s, 0.3]
- [power, light, 0.36]
- [power, battery power, 0.42]
- [power, ability, 0.34]
- [power, power supply, 0.23]
- [power, electricity, 0.36]
- [power, powered, 0.41]
- [power, power jack, 0.29]
- [games, playing, 0.37]
- [games, chat, 0.32]
- [games, plans, 0.31]
- [games, chess, 0.38]
- [games, apps / games, 0.33]
- [accessories, equipment, 0.43]
- [accessories, accessory kit, 0.46]
- [accessories, accessory-availible, 0.41]
- [accessories, ipod extras, 0.3]
- [hardware, hardware standards, 0.4]
- [hardware, g3 hardware, 0.42]
- [camera, quality, 0.22]
- [player, mp3 player, 0.12]
- [player, dvd player, 0.27]
- [mp3 player, dvd player, 0.25]
- [dvd player, software, 0.15]
- [mp3 player, software, 0.12]
- [software, features, 0.17]
- [quality, price, 0.13]
- [battery, price, 0.12]
- [buttons, screen, 0.14]
- [camera, screen, 0.13]
- [software, use, 0.15]
- [quality, use, 0.13]
- [camera, lens, 0.32]
- [screen, lens, 0.12]
- [mp3 player, storage, 0.18]
- [mp3 player, headphones, 0.27]
- [dvd player, headphones, 0.16]
- [use, works, 0.18]
- [player, works, 0.1]
- [storage, hard drive, 0.37]
- [mp3 player, hard drive, 0.13]
- [buttons, menus, 0.24]
- [use, menus, 0.19]
- [software, apex, 0.12]
- [price, size, 0.24]
- [quality, size, 0.22]
- [works, case, 0.16]
- [screen, case, 0.16]
- [camera, flash, 0.13]
- [battery, flash, 0.13]
- [apex, service, 0.14]
- [menus, service, 0.11]
- [screen, settings, 0.21]
- [menus, settings, 0.17]
- [screen, windows, 0.22]
- [hard drive, windows, 0.19]
- [service, radio, 0.16]
- [headphones, radio, 0.14]
- [quality, design, 0.29]
- [size, design, 0.22]
- [zen, id3 tags, 0.12]
- [battery, warranty, 0.23]
- [price, warranty, 0.19]
- [menus, functions, 0.19]
- [features, functions, 0.13]
- [buttons, scroll wheel, 0.31]
- [screen, scroll wheel, 0.21]
- [dvd player, mediasource, 0.16]
- [software, mediasource, 0.15]
- [mediasource, tech support, 0.17]
- [service, tech support, 0.17]
- [design, colors, 0.26]
- [size, colors, 0.24]
- [menus, interface, 0.23]
- [buttons, interface, 0.19]
- [hard drive, usb 2.0, 0.19]
- [mp3 player, usb 2.0, 0.12]
- [tech support, firmware, 0.23]
- [usb 2.0, firmware, 0.22]
- [dvd player, playback, 0.34]
- [mediasource, playback, 0.16]
- [battery, power, 0.2]
- [functions, power, 0.15]
- [service, games, 0.19]
- [player, games, 0.18]
- [headphones, accessories, 0.24]
- [features, accessories, 0.22]
- [design, hardware, 0.23]
- [firmware, hardware, 0.21]
- [quality, performance, 0.29]
- [design, performance, 0.21]
- [camera, camerawork, 0.806]
- [camera, webcam, 0.748]
- [camera, cam, 0.728]
- [camera, cameralist, 0.711]
- [camera, netcam, 0.705]
- [camera, camera move, 0.701]
- [software, freeware, 0.683]
- [player, ballplayer, 0.644]
- [software, blender, 0.597]
- [software, shareware, 0.596]
- [software, demoware, 0.596]
- [player, record player, 0.594]
- [camera, picture scene, 0.594]
- [software, warez, 0.589]
- [player, team, 0.573]
- [player, opponent, 0.573]
- [software, gnu, 0.57]
- [camera, picture tree, 0.566]
- [games, ball, 0.564]
- [software, computing, 0.557]
- [software, audioware, 0.556]
- [player, playmaker, 0.555]
- [camera, record scene, 0.553]
- [player, shooter, 0.541]
- [software, using computer, 0.538]
- [software, drupal, 0.538]
- [software, program created, 0.534]
- [software, unix, 0.523]
- [player, league, 0.52]
- [games, playing sports, 0.52]
- [software, linux, 0.519]
- [software, latex, 0.512]
- [software, tex, 0.5]
- [lens, eyepiece, 0.499]
- [software, middleware, 0.498]
- [software, computer science, 0.497]
- [player, golfer, 0.494]
- [player, fielder, 0.49]
- [software, video game, 0.49]
- [sound, chorus, 0.485]
- [lens, telescope, 0.483]
- [software, platform, 0.481]
- [sound, techno beats, 0.48]
- [software, simulator, 0.476]
- [software, tablet, 0.474]
- [player, actor, 0.472]
- [player, play part, 0.472]
- [software, ubuntu, 0.469]
- [player, hockey, 0.468]
- [software, ios, 0.468]
- [software, nagware, 0.468]
- [player, grandmaster, 0.465]
- [player, batsman, 0.462]
- [player, hitter, 0.462]
- [software, gimp, 0.462]
- [sound, trump, 0.457]
- [player, pitcher, 0.448]
- [player, screwballer, 0.448]
- [player, playing football, 0.444]
- [player, fix game, 0.44]
- [software, emacs, 0.44]
- [player, babe, 0.439]
- [player, drive ball, 0.439]
- [software, git, 0.439]
- [player, third person shooter, 0.438]
- [software, program counter, 0.437]
- [software, industry, 0.435]
- [player, best opponent, 0.434]
- [sound, activity, 0.433]
- [software, modeler, 0.432]
- [software, accounting machine, 0.432]
- [player, contestant, 0.431]
- [player, scorer, 0.431]
- [player, position ball, 0.431]
- [player, caprio, 0.429]
- [software, gnome, 0.429]
- [software, framework, 0.428]
- [sound, medicine, 0.427]
- [player, brett, 0.426]
- [player, bowler, 0.425]
- [player, cricketer, 0.425]
- [software, facetime, 0.425]
- [sound, tapping, 0.424]
- [player, skipper, 0.421]
- [software, typing, 0.42]
- [player, runner, 0.416]
- [software, wordperfect, 0.414]
- [software, keynote, 0.41]
- [lens, magnification, 0.409]
- [software, morpheus, 0.408]
- [software, sfx, 0.406]
- [lens, eyeglasses, 0.405]
- [software, industrial, 0.402]

# Why each term is here. This and the edges need no editing.
origins:
  camera: {source: seed, seed: camera, score: 1.0, marks: true, path: [camera], grade: 0.63}
  digital camera: {source: text, seed: camera, score: 0.5, marks: true, grade: 0.78}
  resolution: {source: text, seed: camera, score: 0.24, marks: true, grade: 0.71}
  optical zoom: {source: text, seed: camera, score: 0.29, marks: true, grade: 0.73}
  canon: {source: english_edges_partial, seed: camera, score: 0.625, marks: false, path: [camera, canon], grade: 0.1}
  photography: {source: english_edges_partial, seed: camera, score: 0.754, marks: true, path: [camera, photography],
    grade: 0.36}
  4mp camera: {source: text, seed: camera, score: 0.39, marks: true, grade: 0.6}
  film camera: {source: text, seed: camera, score: 0.44, marks: true, grade: 0.36}
  4mp resolution: {source: text, seed: camera, score: 0.19, marks: true, grade: 0.38}
  camera bag: {source: text, seed: camera, score: 0.41, marks: true, grade: 0.5}
  mp cameras: {source: text, seed: camera, score: 0.29, marks: true, grade: 0.25}
  option camera attachment: {source: text, seed: camera, score: 0.34, marks: true, grade: 0.33}
  aps film cameras: {source: text, seed: camera, score: 0.34, marks: true, grade: 0.33}
  slr 35mm camera: {source: text, seed: camera, score: 0.27, marks: true, grade: 0.33}
  camera review: {source: text, seed: camera, score: 0.4, marks: true, grade: 0.17}
  integrated digital camera: {source: text, seed: camera, score: 0.34, marks: true, grade: 0.33}
  digital camera experience: {source: text, seed: camera, score: 0.37, marks: true, grade: 0.33}
  film-based camera: {source: text, seed: camera, score: 0.28, marks: true, grade: 0.17}
  photo capture: {source: text, seed: camera, score: 0.42, marks: true, grade: 0.33}
  digital photos: {source: text, seed: camera, score: 0.27, marks: true, grade: 0.33}
  35mm slr camera: {source: text, seed: camera, score: 0.3, marks: true, grade: 0.33}
  integrated camera: {source: text, seed: camera, score: 0.31, marks: true, grade: 0.33}
  4500 camera: {source: text, seed: camera, score: 0.49, marks: true, grade: 0.33}
  cameras limitations: {source: text, seed: camera, score: 0.31, marks: true, grade: 0.17}
  resolution limits: {source: text, seed: camera, score: -0.0, marks: true, grade: 0.17}
  built-in camera: {source: text, seed: camera, score: 0.37, marks: true, grade: 0.33}
  built-in optical zoom: {source: text, seed: camera, score: 0.2, marks: true, grade: 0.33}
  optical zoom pictures: {source: text, seed: camera, score: 0.2, marks: true, grade: 0.33}
  olympus digital camera: {source: text, seed: camera, score: 0.29, marks: true, grade: 0.33}
  35mm film camera: {source: text, seed: camera, score: 0.29, marks: true, grade: 0.33}
  3x optical zoom: {source: text, seed: camera, score: 0.08, marks: true, grade: 0.33}
  compact digital camera: {source: text, seed: camera, score: 0.3, marks: true, grade: 0.33}
  megapixel cameras: {source: text, seed: camera, score: 0.26, marks: true, grade: 0.1}
  camera attachement: {source: text, seed: camera, score: 0.27, marks: true, grade: 0.33}
  buget cameras: {source: text, seed: camera, score: 0.21, marks: true, grade: 0.33}
  g3 camera: {source: text, seed: camera, score: 0.34, marks: true, grade: 0.25}
  4-times optical zooms: {source: text, seed: camera, score: 0.11, marks: true, grade: 0.33}
  camera - rooms: {source: text, seed: camera, score: 0.38, marks: true, grade: 0.17}
  brass cameras: {source: text, seed: camera, score: 0.22, marks: true, grade: 0.17}
  digital camera review: {source: text, seed: camera, score: 0.31, marks: true, grade: 0.17}
  player: {source: seed, seed: player, score: 1.0, marks: true, path: [player], grade: 0.71}
  plays: {source: english_edges_partial, seed: player, score: 0.601, marks: false, path: [player, play], grade: 0.12}
  archos players: {source: text, seed: player, score: 0.22, marks: true, grade: 0.5}
  cd players: {source: english_edges_partial, seed: songs, score: 0.507, marks: true, path: [songs, cd, cd player],
    grade: 0.5}
  windows media player: {source: text, seed: player, score: 0.13, marks: true, grade: 0.5}
  256 player: {source: text, seed: player, score: 0.21, marks: true, grade: 0.33}
  player user interface: {source: text, seed: player, score: 0.26, marks: true, grade: 0.33}
  windows player: {source: text, seed: player, score: 0.25, marks: true, grade: 0.33}
  rca mp3-cd player: {source: text, seed: player, score: 0.09, marks: true, grade: 0.33}
  portable cd player: {source: text, seed: player, score: 0.15, marks: true, grade: 0.25}
  pioneer player: {source: text, seed: player, score: 0.25, marks: true, grade: 0.33}
  player cover: {source: text, seed: player, score: 0.29, marks: true, grade: 0.33}
  samsung napster player: {source: text, seed: player, score: 0.1, marks: true, grade: 0.33}
  player 's: {source: text, seed: player, score: 0.37, marks: false, grade: 0.06}
  iriver hdd players: {source: text, seed: player, score: 0.01, marks: true, grade: 0.33}
  40 gb player: {source: text, seed: player, score: 0.19, marks: true, grade: 0.17}
  portable-mp 3 player: {source: text, seed: player, score: 0.18, marks: true, grade: 0.17}
  256 mb player: {source: text, seed: player, score: 0.13, marks: true, grade: 0.33}
  mb ) player: {source: text, seed: player, score: 0.22, marks: true, grade: 0.33}
  quality: {source: text, seed: quality, score: 1.0, marks: true, grade: 0.83}
  sound: {source: english_edges_partial, seed: songs, score: 0.503, marks: true, path: [songs, sound], grade: 0.71}
  sound quality: {source: text, seed: quality, score: 0.47, marks: true, grade: 0.94}
  picture quality: {source: text, seed: quality, score: 0.55, marks: true, grade: 0.8}
  volume: {source: text, seed: quality, score: -0.03, marks: true, grade: 0.75}
  build quality: {source: text, seed: quality, score: 0.33, marks: true, grade: 0.6}
  image quality: {source: text, seed: quality, score: 0.42, marks: true, grade: 0.5}
  volume level: {source: text, seed: quality, score: 0.03, marks: true, grade: 0.5}
  quality control: {source: text, seed: quality, score: 0.33, marks: true, grade: 0.5}
  cd quality: {source: text, seed: quality, score: 0.39, marks: true, grade: 0.5}
  photo quality: {source: text, seed: quality, score: 0.36, marks: true, grade: 0.5}
  sound level: {source: text, seed: quality, score: 0.15, marks: true, grade: 0.33}
  audigy sound card: {source: text, seed: quality, score: -0.06, marks: true, grade: 0.33}
  audio quality: {source: text, seed: quality, score: 0.37, marks: true, grade: 0.33}
  smart volume sound normalization: {source: text, seed: quality, score: 0.05, marks: true, grade: 0.33}
  volume range: {source: text, seed: quality, score: 0.01, marks: true, grade: 0.33}
  sound dampening: {source: text, seed: quality, score: 0.02, marks: true, grade: 0.17}
  sound volume: {source: text, seed: quality, score: 0.06, marks: true, grade: 0.33}
  sound department: {source: text, seed: quality, score: 0.04, marks: true, grade: 0.33}
  light quality: {source: text, seed: quality, score: 0.42, marks: true, grade: 0.33}
  sound adjustments: {source: text, seed: quality, score: 0.0, marks: true, grade: 0.33}
  quality assurance: {source: text, seed: quality, score: 0.35, marks: true, grade: 0.17}
  print quality: {source: text, seed: quality, score: 0.46, marks: true, grade: 0.33}
  volume knob: {source: text, seed: quality, score: -0.06, marks: true, grade: 0.33}
  quality of photos: {source: text, seed: quality, score: 0.34, marks: true, grade: 0.17}
  sound options: {source: text, seed: quality, score: -0.05, marks: true, grade: 0.33}
  eax sound enhancement feature: {source: text, seed: quality, score: -0.02, marks: true, grade: 0.33}
  volume key: {source: text, seed: quality, score: -0.08, marks: true, grade: 0.33}
  music quality: {source: text, seed: quality, score: 0.29, marks: true, grade: 0.33}
  sound produced: {source: text, seed: quality, score: 0.09, marks: true, grade: 0.33}
  quality picture: {source: text, seed: quality, score: 0.49, marks: true, grade: 0.2}
  voice quality: {source: text, seed: quality, score: 0.39, marks: true, grade: 0.33}
  sound presets: {source: text, seed: quality, score: -0.13, marks: true, grade: 0.33}
  nokia 's build quality: {source: text, seed: quality, score: 0.24, marks: true, grade: 0.33}
  speaker quality: {source: text, seed: quality, score: 0.27, marks: true, grade: 0.33}
  mp3 player: {source: text, seed: mp3 player, score: 1.0, marks: true, grade: 0.76}
  music: {source: english_edges_partial, seed: songs, score: 0.767, marks: true, path: [songs, music], grade: 0.43}
  playlists: {source: text, seed: mp3 player, score: 0.32, marks: true, grade: 0.62}
  songs: {source: seed, seed: songs, score: 1.0, marks: false, path: [songs], grade: 0.15}
  mp3: {source: text, seed: mp3 player, score: 0.56, marks: true, grade: 0.28}
  musicmatch: {source: text, seed: mp3 player, score: 0.29, marks: true, grade: 0.43}
  music library: {source: text, seed: mp3 player, score: 0.3, marks: true, grade: 0.5}
  music collection: {source: text, seed: mp3 player, score: 0.22, marks: true, grade: 0.42}
  music files: {source: text, seed: mp3 player, score: 0.27, marks: true, grade: 0.36}
  mp3 files: {source: text, seed: mp3 player, score: 0.42, marks: true, grade: 0.4}
  music player: {source: text, seed: mp3 player, score: 0.52, marks: true, grade: 0.5}
  mp3 's: {source: text, seed: mp3 player, score: 0.46, marks: true, grade: 0.14}
  tunes: {source: english_edges_partial, seed: songs, score: 0.767, marks: true, path: [songs, music, tunes], grade: 0.12}
  music transfer: {source: text, seed: mp3 player, score: 0.27, marks: true, grade: 0.17}
  mp3 library: {source: text, seed: mp3 player, score: 0.45, marks: true, grade: 0.33}
  music organization: {source: text, seed: mp3 player, score: 0.14, marks: true, grade: 0.17}
  hdd mp3 players: {source: text, seed: mp3 player, score: 0.36, marks: true, grade: 0.33}
  custom playlist: {source: text, seed: mp3 player, score: 0.2, marks: true, grade: 0.33}
  uploading music: {source: text, seed: mp3 player, score: 0.2, marks: true, grade: 0.33}
  cddb music catalog: {source: text, seed: mp3 player, score: 0.14, marks: true, grade: 0.33}
  mp3 player models: {source: text, seed: mp3 player, score: 0.38, marks: true, grade: 0.33}
  software - music match jukebox: {source: text, seed: mp3 player, score: 0.13, marks: true, grade: 0.33}
  classical music: {source: text, seed: mp3 player, score: 0.15, marks: true, grade: 0.17}
  music cds: {source: text, seed: mp3 player, score: 0.24, marks: true, grade: 0.33}
  music playing device: {source: text, seed: mp3 player, score: 0.39, marks: true, grade: 0.33}
  napster mp3 player: {source: text, seed: mp3 player, score: 0.41, marks: true, grade: 0.33}
  music experience: {source: text, seed: mp3 player, score: 0.21, marks: true, grade: 0.17}
  online music services: {source: text, seed: mp3 player, score: 0.2, marks: true, grade: 0.33}
  songs stored: {source: text, seed: mp3 player, score: 0.24, marks: true, grade: 0.17}
  mp3 format: {source: text, seed: mp3 player, score: 0.37, marks: true, grade: 0.33}
  mp3 player 's: {source: text, seed: mp3 player, score: 0.55, marks: true, grade: 0.33}
  dvd player: {source: text, seed: dvd player, score: 1.0, marks: true, grade: 0.94}
  dvd: {source: text, seed: dvd player, score: 0.51, marks: true, grade: 0.34}
  discs: {source: text, seed: dvd player, score: 0.34, marks: true, grade: 0.76}
  disk: {source: english_edges_partial, seed: software, score: 0.412, marks: true, path: [software, computer, disk],
    grade: 0.64}
  apex dvd player: {source: text, seed: dvd player, score: 0.52, marks: true, grade: 0.75}
  dvd-r: {source: text, seed: dvd player, score: 0.38, marks: true, grade: 0.33}
  dvd remotes: {source: text, seed: dvd player, score: 0.43, marks: true, grade: 0.5}
  dvd 's: {source: text, seed: dvd player, score: 0.35, marks: false, grade: 0.06}
  extras disc: {source: text, seed: dvd player, score: 0.27, marks: true, grade: 0.5}
  dvd movies: {source: text, seed: dvd player, score: 0.47, marks: true, grade: 0.2}
  dvd burner: {source: text, seed: dvd player, score: 0.39, marks: true, grade: 0.5}
  dvd drive: {source: text, seed: dvd player, score: 0.44, marks: true, grade: 0.33}
  apex dvd: {source: text, seed: dvd player, score: 0.45, marks: true, grade: 0.33}
  disk tray: {source: text, seed: dvd player, score: 0.12, marks: true, grade: 0.33}
  disk rotation: {source: text, seed: dvd player, score: 0.11, marks: true, grade: 0.33}
  game dvd players: {source: text, seed: dvd player, score: 0.5, marks: true, grade: 0.33}
  cd audio disc: {source: text, seed: dvd player, score: 0.24, marks: true, grade: 0.33}
  multiformat dvd: {source: text, seed: dvd player, score: 0.25, marks: true, grade: 0.33}
  multi-format dvd player: {source: text, seed: dvd player, score: 0.33, marks: true, grade: 0.33}
  dvd play: {source: text, seed: dvd player, score: 0.59, marks: true, grade: 0.33}
  disc spin noise: {source: text, seed: dvd player, score: 0.11, marks: true, grade: 0.33}
  dvd unit: {source: text, seed: dvd player, score: 0.59, marks: true, grade: 0.33}
  onkyo dvd player: {source: text, seed: dvd player, score: 0.44, marks: true, grade: 0.33}
  dvd-r 's: {source: text, seed: dvd player, score: 0.28, marks: true, grade: 0.17}
  external disk: {source: text, seed: dvd player, score: 0.06, marks: true, grade: 0.33}
  disk space: {source: text, seed: dvd player, score: -0.01, marks: true, grade: 0.33}
  audio cd: {source: text, seed: dvd player, score: 0.21, marks: true, grade: 0.33}
  rental dvd: {source: text, seed: dvd player, score: 0.36, marks: true, grade: 0.33}
  disc screen: {source: text, seed: dvd player, score: 0.26, marks: true, grade: 0.33}
  dual-layer dvd 's: {source: text, seed: dvd player, score: 0.39, marks: true, grade: 0.33}
  dvd audio: {source: text, seed: dvd player, score: 0.45, marks: true, grade: 0.33}
  dvd menu: {source: text, seed: dvd player, score: 0.44, marks: true, grade: 0.33}
  nemo " dvd: {source: text, seed: dvd player, score: 0.21, marks: true, grade: 0.33}
  dvd media including: {source: text, seed: dvd player, score: 0.44, marks: true, grade: 0.33}
  dvd-r / rw: {source: text, seed: dvd player, score: 0.24, marks: true, grade: 0.17}
  dvd disc: {source: text, seed: dvd player, score: 0.47, marks: true, grade: 0.33}
  dvd - r format disc: {source: text, seed: dvd player, score: 0.29, marks: true, grade: 0.33}
  dvd vcr combo player: {source: text, seed: dvd player, score: 0.46, marks: true, grade: 0.33}
  finding nemo " dvd: {source: text, seed: dvd player, score: 0.25, marks: true, grade: 0.25}
  widescreen dvd 's: {source: text, seed: dvd player, score: 0.32, marks: true, grade: 0.33}
  progressive scan dvd player: {source: text, seed: dvd player, score: 0.39, marks: true, grade: 0.33}
  disk errors: {source: text, seed: dvd player, score: 0.04, marks: true, grade: 0.33}
  cd-rs / dvds: {source: text, seed: dvd player, score: 0.26, marks: true, grade: 0.33}
  software: {source: seed, seed: software, score: 1.0, marks: true, path: [software], grade: 0.97}
  program: {source: english_edges_partial, seed: software, score: 0.599, marks: true, path: [software, computer,
      program], grade: 0.71}
  creative software: {source: text, seed: software, score: 0.45, marks: true, grade: 0.5}
  application: {source: text, seed: software, score: 0.39, marks: true, grade: 0.6}
  operating software: {source: text, seed: software, score: 0.42, marks: true, grade: 0.5}
  included software: {source: text, seed: software, score: 0.37, marks: true, grade: 0.5}
  red chair software: {source: text, seed: software, score: 0.23, marks: true, grade: 0.5}
  player 's software: {source: text, seed: software, score: 0.41, marks: true, grade: 0.5}
  notmad software: {source: text, seed: software, score: 0.28, marks: true, grade: 0.5}
  rockbox software: {source: text, seed: software, score: 0.21, marks: true, grade: 0.33}
  g3 raw image software: {source: text, seed: software, score: 0.12, marks: true, grade: 0.33}
  install software: {source: text, seed: software, score: 0.48, marks: true, grade: 0.33}
  organizer software: {source: text, seed: software, score: 0.27, marks: true, grade: 0.33}
  fileviewer software: {source: text, seed: software, score: 0.16, marks: true, grade: 0.33}
  install program: {source: text, seed: software, score: 0.3, marks: true, grade: 0.33}
  pc-side software: {source: text, seed: software, score: 0.23, marks: true, grade: 0.33}
  pc software: {source: text, seed: software, score: 0.38, marks: true, grade: 0.25}
  customer retention program: {source: text, seed: software, score: 0.07, marks: true, grade: 0.33}
  nomad explorer software: {source: text, seed: software, score: 0.13, marks: true, grade: 0.33}
  win software: {source: text, seed: software, score: 0.4, marks: true, grade: 0.33}
  redchair software: {source: text, seed: software, score: 0.27, marks: true, grade: 0.33}
  nokia pc suite software: {source: text, seed: software, score: 0.2, marks: true, grade: 0.33}
  canon computer software: {source: text, seed: software, score: 0.33, marks: true, grade: 0.33}
  upgrade program: {source: text, seed: software, score: 0.14, marks: true, grade: 0.33}
  explorer program: {source: text, seed: software, score: 0.12, marks: true, grade: 0.33}
  picture software: {source: text, seed: software, score: 0.39, marks: true, grade: 0.33}
  supplied software: {source: text, seed: software, score: 0.38, marks: true, grade: 0.33}
  enclosed software: {source: text, seed: software, score: 0.4, marks: true, grade: 0.33}
  program mode: {source: text, seed: software, score: 0.07, marks: true, grade: 0.33}
  picture editing software: {source: text, seed: software, score: 0.3, marks: true, grade: 0.33}
  aol instant messenger software: {source: text, seed: software, score: 0.23, marks: true, grade: 0.33}
  3rd party software: {source: text, seed: software, score: 0.37, marks: true, grade: 0.33}
  transfer software: {source: text, seed: software, score: 0.32, marks: true, grade: 0.33}
  cd-ripping program: {source: text, seed: software, score: 0.14, marks: true, grade: 0.33}
  software bundled: {source: text, seed: software, score: 0.42, marks: true, grade: 0.33}
  explorer-based program: {source: text, seed: software, score: 0.2, marks: true, grade: 0.17}
  file transfer program: {source: text, seed: software, score: 0.12, marks: true, grade: 0.33}
  battery: {source: text, seed: battery, score: 1.0, marks: true, grade: 0.97}
  battery life: {source: text, seed: battery, score: 0.38, marks: true, grade: 0.95}
  rechargeable: {source: text, seed: battery, score: 0.43, marks: true, grade: 0.67}
  recharge: {source: text, seed: battery, score: 0.4, marks: true, grade: 0.22}
  battery replacement: {source: text, seed: battery, score: 0.48, marks: true, grade: 0.5}
  battery lasts: {source: text, seed: battery, score: 0.54, marks: true, grade: 0.5}
  battery recharges via: {source: text, seed: battery, score: 0.27, marks: true, grade: 0.33}
  batter life: {source: text, seed: battery, score: 0.28, marks: true, grade: 0.33}
  lithium batteries: {source: text, seed: battery, score: 0.33, marks: true, grade: 0.33}
  battery supplied: {source: text, seed: battery, score: 0.57, marks: true, grade: 0.33}
  battery charger: {source: text, seed: battery, score: 0.35, marks: true, grade: 0.33}
  aaa batteries: {source: text, seed: battery, score: 0.41, marks: true, grade: 0.33}
  litium battery: {source: text, seed: battery, score: 0.43, marks: true, grade: 0.33}
  battery adapters: {source: text, seed: battery, score: 0.31, marks: true, grade: 0.33}
  battery indicator: {source: text, seed: battery, score: 0.46, marks: true, grade: 0.33}
  built-in batteries: {source: text, seed: battery, score: 0.4, marks: true, grade: 0.33}
  battery charging system: {source: text, seed: battery, score: 0.19, marks: true, grade: 0.33}
  li battery: {source: text, seed: battery, score: 0.51, marks: true, grade: 0.33}
  ipod battery life video: {source: text, seed: battery, score: 0.24, marks: true, grade: 0.33}
  battery-powered: {source: text, seed: battery, score: 0.51, marks: true, grade: 0.17}
  battery include: {source: text, seed: battery, score: 0.43, marks: true, grade: 0.33}
  camcorder battery: {source: text, seed: battery, score: 0.4, marks: true, grade: 0.33}
  buttons: {source: text, seed: buttons, score: 1.0, marks: true, grade: 0.68}
  controls: {source: text, seed: buttons, score: 0.37, marks: true, grade: 0.76}
  remote: {source: text, seed: buttons, score: 0.21, marks: true, grade: 0.74}
  remote control: {source: text, seed: buttons, score: 0.29, marks: true, grade: 0.82}
  stop button: {source: text, seed: buttons, score: 0.32, marks: true, grade: 0.6}
  i/p button: {source: text, seed: buttons, score: 0.47, marks: true, grade: 0.6}
  scroll button: {source: text, seed: buttons, score: 0.3, marks: true, grade: 0.5}
  player controls: {source: text, seed: buttons, score: 0.33, marks: true, grade: 0.6}
  p/n button: {source: text, seed: buttons, score: 0.43, marks: true, grade: 0.38}
  hold button: {source: text, seed: buttons, score: 0.49, marks: true, grade: 0.5}
  power button: {source: text, seed: buttons, score: 0.49, marks: true, grade: 0.5}
  manual control: {source: text, seed: buttons, score: 0.11, marks: true, grade: 0.33}
  remote unit: {source: text, seed: buttons, score: 0.03, marks: true, grade: 0.33}
  front panel button layout: {source: text, seed: buttons, score: 0.23, marks: true, grade: 0.33}
  button usage: {source: text, seed: buttons, score: 0.42, marks: true, grade: 0.33}
  control information: {source: text, seed: buttons, score: 0.05, marks: true, grade: 0.33}
  scroll button down: {source: text, seed: buttons, score: 0.36, marks: true, grade: 0.33}
  exposure control: {source: text, seed: buttons, score: 0.05, marks: true, grade: 0.33}
  push-button movement: {source: text, seed: buttons, score: 0.37, marks: true, grade: 0.33}
  on/off button: {source: text, seed: buttons, score: 0.36, marks: true, grade: 0.33}
  internal control board: {source: text, seed: buttons, score: 0.15, marks: true, grade: 0.33}
  remote capture: {source: text, seed: buttons, score: -0.1, marks: true, grade: 0.33}
  control layout: {source: text, seed: buttons, score: 0.16, marks: true, grade: 0.33}
  side controls: {source: text, seed: buttons, score: 0.33, marks: true, grade: 0.33}
  directional buttons: {source: text, seed: buttons, score: 0.45, marks: true, grade: 0.17}
  on-off button: {source: text, seed: buttons, score: 0.27, marks: true, grade: 0.33}
  lock-out button: {source: text, seed: buttons, score: 0.32, marks: true, grade: 0.33}
  shutter button: {source: text, seed: buttons, score: 0.33, marks: true, grade: 0.33}
  forward " button: {source: text, seed: buttons, score: 0.34, marks: true, grade: 0.33}
  on " button: {source: text, seed: buttons, score: 0.35, marks: true, grade: 0.33}
  click buttons: {source: text, seed: buttons, score: 0.61, marks: true, grade: 0.33}
  back buttons volume: {source: text, seed: buttons, score: 0.47, marks: true, grade: 0.33}
  brand remote commander: {source: text, seed: buttons, score: 0.04, marks: true, grade: 0.33}
  sca 3102 control panel: {source: text, seed: buttons, score: 0.11, marks: true, grade: 0.33}
  button placement: {source: text, seed: buttons, score: 0.42, marks: true, grade: 0.33}
  pause button: {source: text, seed: buttons, score: 0.45, marks: true, grade: 0.33}
  track " button: {source: text, seed: buttons, score: 0.33, marks: true, grade: 0.33}
  side-mounted volume control: {source: text, seed: buttons, score: 0.13, marks: true, grade: 0.33}
  enter / play button: {source: text, seed: buttons, score: 0.29, marks: true, grade: 0.33}
  shudder button: {source: text, seed: buttons, score: 0.3, marks: true, grade: 0.33}
  universal remote control: {source: text, seed: buttons, score: 0.17, marks: true, grade: 0.33}
  push of a button: {source: text, seed: buttons, score: 0.41, marks: true, grade: 0.33}
  body construction - buttons: {source: text, seed: buttons, score: 0.4, marks: true, grade: 0.33}
  toggle button: {source: text, seed: buttons, score: 0.4, marks: true, grade: 0.33}
  of a button: {source: text, seed: buttons, score: 0.52, marks: true, grade: 0.17}
  remote buttons: {source: text, seed: buttons, score: 0.5, marks: true, grade: 0.33}
  scroll button / switch: {source: text, seed: buttons, score: 0.29, marks: true, grade: 0.33}
  features: {source: english_edges_partial, seed: software, score: 0.436, marks: true, path: [software, feature],
    grade: 0.94}
  eax features: {source: text, seed: features, score: 0.27, marks: true, grade: 0.67}
  feature set: {source: text, seed: features, score: 0.5, marks: true, grade: 0.5}
  progressive scan feature: {source: text, seed: features, score: 0.12, marks: true, grade: 0.5}
  feature selection: {source: text, seed: features, score: 0.38, marks: true, grade: 0.33}
  feature list: {source: text, seed: features, score: 0.34, marks: true, grade: 0.33}
  player features: {source: text, seed: features, score: 0.32, marks: true, grade: 0.33}
  features department: {source: text, seed: features, score: 0.38, marks: true, grade: 0.33}
  pc sync feature: {source: text, seed: features, score: 0.13, marks: true, grade: 0.33}
  wake-up feature: {source: text, seed: features, score: 0.15, marks: true, grade: 0.17}
  stitch pictures feature: {source: text, seed: features, score: 0.15, marks: true, grade: 0.33}
  tri-band feature: {source: text, seed: features, score: 0.17, marks: true, grade: 0.33}
  aff feature: {source: text, seed: features, score: 0.21, marks: true, grade: 0.33}
  auto fit feature: {source: text, seed: features, score: 0.18, marks: true, grade: 0.33}
  sunset feature: {source: text, seed: features, score: 0.11, marks: true, grade: 0.33}
  price: {source: english_edges_partial, seed: phone, score: 0.407, marks: true, path: [phone, number, price], grade: 0.95}
  cost: {source: text, seed: price, score: 0.5, marks: true, grade: 0.62}
  value: {source: text, seed: price, score: 0.39, marks: true, grade: 0.41}
  priced: {source: text, seed: price, score: 0.58, marks: true, grade: 0.4}
  price range: {source: text, seed: price, score: 0.51, marks: true, grade: 0.4}
  amount: {source: text, seed: price, score: 0.38, marks: false, grade: 0.09}
  pricing: {source: text, seed: price, score: 0.47, marks: true, grade: 0.5}
  discount: {source: text, seed: price, score: 0.34, marks: true, grade: 0.12}
  film processing costs: {source: text, seed: price, score: 0.16, marks: true, grade: 0.33}
  budget: {source: text, seed: price, score: 0.25, marks: true, grade: 0.2}
  price differential: {source: text, seed: price, score: 0.29, marks: true, grade: 0.33}
  screen: {source: english_edges_partial, seed: camera, score: 0.47, marks: true, path: [camera, view, screen],
    grade: 0.84}
  display: {source: text, seed: screen, score: 0.55, marks: true, grade: 0.76}
  lcd: {source: text, seed: screen, score: 0.47, marks: true, grade: 0.84}
  viewfinder: {source: text, seed: screen, score: 0.3, marks: true, grade: 0.83}
  lcd screen: {source: text, seed: screen, score: 0.56, marks: true, grade: 0.67}
  monitor: {source: text, seed: screen, score: 0.39, marks: true, grade: 0.38}
  play display: {source: text, seed: screen, score: 0.35, marks: true, grade: 0.5}
  optical viewfinder: {source: text, seed: screen, score: 0.23, marks: true, grade: 0.5}
  view: {source: english_edges_partial, seed: camera, score: 0.491, marks: true, path: [camera, view], grade: 0.25}
  lcd viewfinder: {source: text, seed: screen, score: 0.42, marks: true, grade: 0.5}
  screen options: {source: text, seed: screen, score: 0.4, marks: true, grade: 0.33}
  optical viewfinder fans: {source: text, seed: screen, score: 0.08, marks: true, grade: 0.33}
  playing " screen: {source: text, seed: screen, score: 0.5, marks: true, grade: 0.12}
  blue-screen display: {source: text, seed: screen, score: 0.25, marks: true, grade: 0.33}
  swivel lcd screen: {source: text, seed: screen, score: 0.28, marks: true, grade: 0.33}
  high resolution screen: {source: text, seed: screen, score: 0.39, marks: true, grade: 0.33}
  blue back-lit screen: {source: text, seed: screen, score: 0.3, marks: true, grade: 0.33}
  display screen: {source: text, seed: screen, score: 0.57, marks: true, grade: 0.33}
  moveable lcd screen: {source: text, seed: screen, score: 0.45, marks: true, grade: 0.33}
  external display: {source: text, seed: screen, score: 0.41, marks: true, grade: 0.33}
  screens / keys: {source: text, seed: screen, score: 0.45, marks: true, grade: 0.33}
  backlit screen: {source: text, seed: screen, score: 0.36, marks: true, grade: 0.33}
  camea lcd screen: {source: text, seed: screen, score: 0.45, marks: true, grade: 0.33}
  mobile screen: {source: text, seed: screen, score: 0.39, marks: true, grade: 0.33}
  tv display: {source: text, seed: screen, score: 0.28, marks: true, grade: 0.33}
  lcd panel: {source: text, seed: screen, score: 0.34, marks: true, grade: 0.33}
  use: {source: english_edges_partial, seed: phone, score: 0.471, marks: true, path: [phone, call, use], grade: 0.43}
  read: {source: text, seed: use, score: 0.36, marks: false, grade: 0.08}
  access: {source: text, seed: use, score: 0.38, marks: false, grade: 0.11}
  usage: {source: english_edges_partial, seed: phone, score: 0.41, marks: true, path: [phone, language, usage],
    grade: 0.5}
  zen: {source: text, seed: zen, score: 1.0, marks: true, grade: 0.69}
  zen xtra: {source: text, seed: zen, score: 0.55, marks: true, grade: 0.5}
  zennx: {source: text, seed: zen, score: 0.5, marks: true, grade: 0.5}
  zen nx: {source: text, seed: zen, score: 0.61, marks: true, grade: 0.42}
  zen line: {source: text, seed: zen, score: 0.48, marks: true, grade: 0.5}
  60 gb zen xtra: {source: text, seed: zen, score: 0.28, marks: true, grade: 0.17}
  zennx xtra: {source: text, seed: zen, score: 0.33, marks: true, grade: 0.33}
  40gb zen: {source: text, seed: zen, score: 0.4, marks: true, grade: 0.25}
  zen manual: {source: text, seed: zen, score: 0.49, marks: true, grade: 0.33}
  jukebox zen xtra: {source: text, seed: zen, score: 0.32, marks: true, grade: 0.33}
  jukebox zen nx: {source: text, seed: zen, score: 0.37, marks: true, grade: 0.17}
  zen xtra sounds: {source: text, seed: zen, score: 0.39, marks: true, grade: 0.25}
  creative zen: {source: text, seed: zen, score: 0.5, marks: true, grade: 0.12}
  nomad zen lock-up: {source: text, seed: zen, score: 0.37, marks: true, grade: 0.33}
  creative labs zen: {source: text, seed: zen, score: 0.51, marks: true, grade: 0.17}
  zen nx player: {source: text, seed: zen, score: 0.36, marks: true, grade: 0.17}
  zen nx battery: {source: text, seed: zen, score: 0.32, marks: true, grade: 0.33}
  lens: {source: english_edges_partial, seed: camera, score: 0.63, marks: true, path: [camera, lens], grade: 0.88}
  lens cap: {source: text, seed: lens, score: 0.57, marks: true, grade: 0.67}
  zoom: {source: text, seed: lens, score: 0.43, marks: true, grade: 0.41}
  optics: {source: text, seed: lens, score: 0.44, marks: true, grade: 0.5}
  nikon: {source: text, seed: lens, score: 0.35, marks: false, grade: 0.03}
  focal length: {source: text, seed: lens, score: 0.44, marks: true, grade: 0.5}
  digital zoom: {source: text, seed: lens, score: 0.43, marks: true, grade: 0.5}
  lens distortion: {source: text, seed: lens, score: 0.57, marks: true, grade: 0.5}
  cap: {source: text, seed: lens, score: 0.26, marks: true, grade: 0.25}
  focus: {source: english_edges_partial, seed: camera, score: 0.415, marks: false, path: [camera, eye, focus], grade: 0.11}
  lens viewfinder: {source: text, seed: lens, score: 0.44, marks: true, grade: 0.5}
  lens protector: {source: text, seed: lens, score: 0.53, marks: true, grade: 0.33}
  shooting lens: {source: text, seed: lens, score: 0.58, marks: true, grade: 0.33}
  lens coating: {source: text, seed: lens, score: 0.5, marks: true, grade: 0.33}
  uv lens filter: {source: text, seed: lens, score: 0.39, marks: true, grade: 0.33}
  lensmateonline: {source: text, seed: lens, score: 0.5, marks: true, grade: 0.17}
  attachment lenses: {source: text, seed: lens, score: 0.38, marks: true, grade: 0.33}
  lense cleaning rag: {source: text, seed: lens, score: 0.23, marks: true, grade: 0.33}
  optical lens: {source: text, seed: lens, score: 0.53, marks: true, grade: 0.33}
  lens zoom lever: {source: text, seed: lens, score: 0.31, marks: true, grade: 0.33}
  aperture: {source: text, seed: lens, score: 0.42, marks: true, grade: 0.33}
  lens cover: {source: text, seed: lens, score: 0.44, marks: true, grade: 0.33}
  included lens cap: {source: text, seed: lens, score: 0.48, marks: true, grade: 0.33}
  corner lens barrel distortion: {source: text, seed: lens, score: 0.21, marks: true, grade: 0.33}
  telephoto lens: {source: text, seed: lens, score: 0.35, marks: true, grade: 0.33}
  range of lenses: {source: text, seed: lens, score: 0.47, marks: true, grade: 0.33}
  focus range: {source: text, seed: lens, score: 0.34, marks: true, grade: 0.33}
  camera lens: {source: text, seed: lens, score: 0.61, marks: true, grade: 0.33}
  extended zoom range: {source: text, seed: lens, score: 0.39, marks: true, grade: 0.33}
  lens cap design: {source: text, seed: lens, score: 0.32, marks: true, grade: 0.33}
  zeiss lens: {source: text, seed: lens, score: 0.46, marks: true, grade: 0.33}
  lens barrel: {source: text, seed: lens, score: 0.51, marks: true, grade: 0.33}
  storage: {source: text, seed: storage, score: 1.0, marks: true, grade: 0.73}
  memory: {source: english_edges_partial, seed: songs, score: 0.431, marks: true, path: [songs, album, memories],
    grade: 0.73}
  capacity: {source: text, seed: storage, score: 0.38, marks: true, grade: 0.71}
  gb: {source: text, seed: storage, score: 0.33, marks: true, grade: 0.29}
  space: {source: text, seed: storage, score: 0.4, marks: true, grade: 0.38}
  memory card: {source: text, seed: storage, score: 0.33, marks: true, grade: 0.57}
  40gb: {source: text, seed: storage, score: 0.34, marks: true, grade: 0.25}
  40 gb: {source: text, seed: storage, score: 0.4, marks: true, grade: 0.31}
  32mb: {source: text, seed: storage, score: 0.26, marks: true, grade: 0.3}
  data storage device: {source: text, seed: storage, score: 0.38, marks: true, grade: 0.6}
  storage capacity: {source: text, seed: storage, score: 0.44, marks: true, grade: 0.6}
  30gb: {source: text, seed: storage, score: 0.32, marks: true, grade: 0.25}
  storage device: {source: text, seed: storage, score: 0.37, marks: true, grade: 0.5}
  data storage: {source: text, seed: storage, score: 0.48, marks: true, grade: 0.5}
  storage space: {source: text, seed: storage, score: 0.67, marks: true, grade: 0.33}
  storage size: {source: text, seed: storage, score: 0.44, marks: true, grade: 0.33}
  internal memory: {source: text, seed: storage, score: 0.34, marks: true, grade: 0.33}
  included memory card: {source: text, seed: storage, score: 0.16, marks: true, grade: 0.33}
  filecount capacity: {source: text, seed: storage, score: 0.36, marks: true, grade: 0.33}
  40gb of storage capacity: {source: text, seed: storage, score: 0.37, marks: true, grade: 0.33}
  gb of memory: {source: text, seed: storage, score: 0.24, marks: true, grade: 0.33}
  4gb of storage: {source: text, seed: storage, score: 0.36, marks: true, grade: 0.33}
  capacity model: {source: text, seed: storage, score: 0.19, marks: true, grade: 0.33}
  memory chip: {source: text, seed: storage, score: 0.17, marks: true, grade: 0.33}
  headphones: {source: english_edges_partial, seed: songs, score: 0.45, marks: true, path: [songs, music, headphones],
    grade: 0.87}
  speakerphone: {source: english_edges_partial, seed: phone, score: 0.638, marks: true, path: [phone, telephone,
      speakerphone], grade: 0.84}
  headphone jack: {source: text, seed: headphones, score: 0.5, marks: true, grade: 0.78}
  earbuds: {source: text, seed: headphones, score: 0.5, marks: true, grade: 0.64}
  speakerphone option: {source: text, seed: headphones, score: 0.22, marks: true, grade: 0.5}
  speaker phone: {source: text, seed: headphones, score: 0.18, marks: true, grade: 0.5}
  headset: {source: text, seed: headphones, score: 0.34, marks: true, grade: 0.5}
  earphones: {source: text, seed: headphones, score: 0.64, marks: true, grade: 0.5}
  earpiece: {source: text, seed: headphones, score: 0.39, marks: true, grade: 0.33}
  3rd-party earphones: {source: text, seed: headphones, score: 0.43, marks: true, grade: 0.33}
  speakers: {source: english_edges_partial, seed: phone, score: 0.512, marks: true, path: [phone, speaker], grade: 0.17}
  included earphones: {source: text, seed: headphones, score: 0.5, marks: true, grade: 0.33}
  speakerphone feature: {source: text, seed: headphones, score: 0.18, marks: true, grade: 0.33}
  headset plugged: {source: text, seed: headphones, score: 0.34, marks: true, grade: 0.33}
  stereo headphones: {source: text, seed: headphones, score: 0.53, marks: true, grade: 0.33}
  portable speakers: {source: text, seed: headphones, score: 0.26, marks: true, grade: 0.33}
  earphone plug: {source: text, seed: headphones, score: 0.4, marks: true, grade: 0.33}
  propietary headset jack: {source: text, seed: headphones, score: 0.33, marks: true, grade: 0.33}
  works: {source: english_edges_partial, seed: pictures, score: 0.484, marks: true, path: [pictures, art, work],
    grade: 0.25}
  looks: {source: text, seed: works, score: 0.26, marks: false, grade: 0.19}
  worked: {source: text, seed: works, score: 0.68, marks: false, grade: 0.07}
  working: {source: english_edges_partial, seed: phone, score: 0.445, marks: false, path: [phone, office, working],
    grade: 0.12}
  silver look: {source: text, seed: works, score: -0.08, marks: true, grade: 0.33}
  hard drive: {source: text, seed: hard drive, score: 1.0, marks: true, grade: 0.88}
  hard disk: {source: text, seed: hard drive, score: 0.65, marks: true, grade: 0.71}
  drive: {source: english_edges_partial, seed: phone, score: 0.405, marks: true, path: [phone, house, drive], grade: 0.56}
  microdrives: {source: text, seed: hard drive, score: 0.41, marks: true, grade: 0.38}
  hd: {source: text, seed: hard drive, score: 0.32, marks: true, grade: 0.12}
  in-store test drives: {source: text, seed: hard drive, score: 0.22, marks: true, grade: 0.17}
  hard-drive mp3 player: {source: text, seed: hard drive, score: 0.33, marks: true, grade: 0.33}
  hard drive space: {source: text, seed: hard drive, score: 0.47, marks: true, grade: 0.33}
  drive bay: {source: text, seed: hard drive, score: 0.18, marks: true, grade: 0.33}
  60 gig drive: {source: text, seed: hard drive, score: 0.39, marks: true, grade: 0.33}
  harddrive: {source: text, seed: hard drive, score: 0.65, marks: true, grade: 0.33}
  52x drive: {source: text, seed: hard drive, score: 0.3, marks: true, grade: 0.33}
  harddisk: {source: text, seed: hard drive, score: 0.42, marks: true, grade: 0.33}
  hard drive based: {source: text, seed: hard drive, score: 0.45, marks: true, grade: 0.33}
  30 gb drive: {source: text, seed: hard drive, score: 0.36, marks: true, grade: 0.33}
  standard notebook drive: {source: text, seed: hard drive, score: 0.35, marks: true, grade: 0.33}
  menus: {source: text, seed: menus, score: 1.0, marks: true, grade: 0.83}
  navigation: {source: text, seed: menus, score: 0.37, marks: true, grade: 0.7}
  menu options: {source: text, seed: menus, score: 0.53, marks: true, grade: 0.71}
  navigate: {source: text, seed: menus, score: 0.34, marks: true, grade: 0.35}
  navigation wheel: {source: text, seed: menus, score: 0.18, marks: true, grade: 0.5}
  navigating: {source: text, seed: menus, score: 0.33, marks: false, grade: 0.08}
  menu structure: {source: text, seed: menus, score: 0.57, marks: true, grade: 0.33}
  menu dial knob: {source: text, seed: menus, score: 0.23, marks: true, grade: 0.33}
  navigation buttons: {source: text, seed: menus, score: 0.32, marks: true, grade: 0.33}
  navigational system: {source: text, seed: menus, score: 0.29, marks: true, grade: 0.33}
  menus of dvds: {source: text, seed: menus, score: 0.39, marks: true, grade: 0.17}
  navigation system: {source: text, seed: menus, score: 0.26, marks: true, grade: 0.25}
  menu items: {source: text, seed: menus, score: 0.54, marks: true, grade: 0.17}
  menu buttons: {source: text, seed: menus, score: 0.45, marks: true, grade: 0.33}
  apex: {source: text, seed: apex, score: 1.0, marks: true, grade: 0.55}
  apex 2600: {source: text, seed: apex, score: 0.46, marks: true, grade: 0.64}
  apex ad-2600: {source: text, seed: apex, score: 0.33, marks: true, grade: 0.15}
  apex player: {source: text, seed: apex, score: 0.45, marks: true, grade: 0.5}
  apexdigital: {source: text, seed: apex, score: 0.5, marks: true, grade: 0.17}
  apex units: {source: text, seed: apex, score: 0.27, marks: true, grade: 0.33}
  apex tv: {source: text, seed: apex, score: 0.31, marks: true, grade: 0.33}
  apex 27: {source: text, seed: apex, score: 0.41, marks: true, grade: 0.17}
  apex 's: {source: text, seed: apex, score: 0.7, marks: true, grade: 0.25}
  apex digital: {source: text, seed: apex, score: 0.61, marks: true, grade: 0.12}
  apex ad-1600: {source: text, seed: apex, score: 0.46, marks: true, grade: 0.33}
  apexdigitalinc.com: {source: text, seed: apex, score: 0.4, marks: true, grade: 0.33}
  size: {source: english_edges_partial, seed: phone, score: 0.403, marks: true, path: [phone, number, size], grade: 0.74}
  weight: {source: text, seed: size, score: 0.45, marks: true, grade: 0.39}
  style: {source: english_edges_partial, seed: pictures, score: 0.452, marks: true, path: [pictures, art, style],
    grade: 0.33}
  sized: {source: text, seed: size, score: 0.59, marks: false, grade: 0.08}
  sizing: {source: text, seed: size, score: 0.44, marks: true, grade: 0.17}
  display size: {source: text, seed: size, score: 0.39, marks: true, grade: 0.33}
  hd size: {source: text, seed: size, score: 0.43, marks: true, grade: 0.33}
  keychain size: {source: text, seed: size, score: 0.23, marks: true, grade: 0.33}
  image size: {source: text, seed: size, score: 0.36, marks: true, grade: 0.25}
  length: {source: text, seed: size, score: 0.45, marks: true, grade: 0.17}
  case: {source: english_edges_partial, seed: problems, score: 0.4, marks: true, path: [problems, case], grade: 0.72}
  cover: {source: english_edges_partial, seed: phone, score: 0.419, marks: true, path: [phone, address, cover],
    grade: 0.3}
  carrying case: {source: text, seed: case, score: 0.48, marks: true, grade: 0.5}
  casing: {source: text, seed: case, score: 0.35, marks: true, grade: 0.6}
  aluminum case: {source: text, seed: case, score: 0.28, marks: true, grade: 0.33}
  slim case: {source: text, seed: case, score: 0.34, marks: true, grade: 0.33}
  cd case: {source: text, seed: case, score: 0.31, marks: true, grade: 0.33}
  leather case: {source: text, seed: case, score: 0.39, marks: true, grade: 0.33}
  pda style case: {source: text, seed: case, score: 0.4, marks: true, grade: 0.33}
  window on case: {source: text, seed: case, score: 0.23, marks: true, grade: 0.33}
  aftermarket cases: {source: text, seed: case, score: 0.22, marks: true, grade: 0.33}
  flash: {source: english_edges_partial, seed: camera, score: 0.463, marks: true, path: [camera, flash], grade: 0.47}
  external flash: {source: text, seed: flash, score: 0.42, marks: true, grade: 0.58}
  built-in flash: {source: text, seed: flash, score: 0.47, marks: true, grade: 0.6}
  flash memory: {source: text, seed: flash, score: 0.45, marks: true, grade: 0.5}
  flash card memory: {source: text, seed: flash, score: 0.26, marks: true, grade: 0.5}
  flash unit: {source: text, seed: flash, score: 0.44, marks: true, grade: 0.4}
  ii compact flash: {source: text, seed: flash, score: 0.3, marks: true, grade: 0.33}
  flash card: {source: text, seed: flash, score: 0.51, marks: true, grade: 0.33}
  64mb flash card camera: {source: text, seed: flash, score: 0.38, marks: true, grade: 0.33}
  flash card folder: {source: text, seed: flash, score: 0.29, marks: true, grade: 0.33}
  flash player: {source: text, seed: flash, score: 0.49, marks: true, grade: 0.33}
  flash photos: {source: text, seed: flash, score: 0.38, marks: true, grade: 0.33}
  slave flash unit: {source: text, seed: flash, score: 0.25, marks: true, grade: 0.33}
  flash system: {source: text, seed: flash, score: 0.39, marks: true, grade: 0.33}
  512mb viking compact flash: {source: text, seed: flash, score: 0.42, marks: true, grade: 0.33}
  flash head: {source: text, seed: flash, score: 0.47, marks: true, grade: 0.12}
  hot shoe flash attachment: {source: text, seed: flash, score: 0.34, marks: true, grade: 0.33}
  ultra flash card: {source: text, seed: flash, score: 0.38, marks: true, grade: 0.33}
  compact-flash card: {source: text, seed: flash, score: 0.33, marks: true, grade: 0.25}
  add-on flash unit: {source: text, seed: flash, score: 0.3, marks: true, grade: 0.33}
  16mb flash card: {source: text, seed: flash, score: 0.29, marks: true, grade: 0.33}
  mb compact flash: {source: text, seed: flash, score: 0.32, marks: true, grade: 0.25}
  dedicated flashes: {source: text, seed: flash, score: 0.36, marks: true, grade: 0.17}
  canon flashes: {source: text, seed: flash, score: 0.36, marks: true, grade: 0.33}
  flash photography: {source: text, seed: flash, score: 0.41, marks: true, grade: 0.17}
  external flash equipment: {source: text, seed: flash, score: 0.25, marks: true, grade: 0.33}
  service: {source: english_edges_partial, seed: phone, score: 0.481, marks: true, path: [phone, office, service],
    grade: 0.86}
  customer service: {source: text, seed: service, score: 0.53, marks: true, grade: 0.82}
  t-mobile service: {source: text, seed: service, score: 0.32, marks: true, grade: 0.5}
  customer service department: {source: text, seed: service, score: 0.35, marks: true, grade: 0.5}
  service provider: {source: text, seed: service, score: 0.56, marks: true, grade: 0.5}
  mtc prepaid telephone service: {source: text, seed: service, score: 0.17, marks: true, grade: 0.33}
  web customer support: {source: text, seed: service, score: 0.21, marks: true, grade: 0.33}
  canon technical service center: {source: text, seed: service, score: 0.26, marks: true, grade: 0.33}
  customerservice: {source: text, seed: service, score: 0.35, marks: true, grade: 0.17}
  customer service rep: {source: text, seed: service, score: 0.26, marks: true, grade: 0.25}
  service pack: {source: text, seed: service, score: 0.32, marks: true, grade: 0.33}
  customer " service: {source: text, seed: service, score: 0.45, marks: true, grade: 0.33}
  online service: {source: text, seed: service, score: 0.43, marks: true, grade: 0.33}
  customer service dept: {source: text, seed: service, score: 0.36, marks: true, grade: 0.33}
  customer support: {source: text, seed: service, score: 0.36, marks: true, grade: 0.25}
  customer reps: {source: text, seed: service, score: 0.26, marks: true, grade: 0.25}
  mobile service: {source: text, seed: service, score: 0.34, marks: true, grade: 0.33}
  cdds service: {source: text, seed: service, score: 0.13, marks: true, grade: 0.33}
  settings: {source: text, seed: settings, score: 1.0, marks: true, grade: 0.55}
  manual settings: {source: text, seed: settings, score: 0.44, marks: true, grade: 0.6}
  mode: {source: text, seed: settings, score: 0.33, marks: true, grade: 0.29}
  auto setting: {source: text, seed: settings, score: 0.42, marks: true, grade: 0.5}
  defaults: {source: text, seed: settings, score: 0.39, marks: true, grade: 0.14}
  settings auto: {source: text, seed: settings, score: 0.42, marks: true, grade: 0.33}
  eax settings: {source: text, seed: settings, score: 0.37, marks: true, grade: 0.33}
  zoom setting: {source: text, seed: settings, score: 0.29, marks: true, grade: 0.33}
  built-in settings: {source: text, seed: settings, score: 0.45, marks: true, grade: 0.33}
  resolution setting: {source: text, seed: settings, score: 0.36, marks: true, grade: 0.33}
  auto exposure settings: {source: text, seed: settings, score: 0.24, marks: true, grade: 0.33}
  vibrate setting: {source: text, seed: settings, score: 0.19, marks: true, grade: 0.33}
  sound settings: {source: text, seed: settings, score: 0.42, marks: true, grade: 0.33}
  light settings: {source: text, seed: settings, score: 0.38, marks: true, grade: 0.33}
  white-correction settings: {source: text, seed: settings, score: 0.21, marks: true, grade: 0.33}
  configured: {source: text, seed: settings, score: 0.37, marks: true, grade: 0.17}
  exposure-bracket setting: {source: text, seed: settings, score: 0.16, marks: true, grade: 0.33}
  automatic setting: {source: text, seed: settings, score: 0.37, marks: true, grade: 0.33}
  outdoor settings: {source: text, seed: settings, score: 0.32, marks: true, grade: 0.17}
  white-balance setting: {source: text, seed: settings, score: 0.2, marks: true, grade: 0.33}
  exposure settings: {source: text, seed: settings, score: 0.32, marks: true, grade: 0.17}
  windows: {source: english_edges_partial, seed: phone, score: 0.478, marks: true, path: [phone, apple, windows],
    grade: 0.73}
  os: {source: english_edges_partial, seed: software, score: 0.555, marks: true, path: [software, os], grade: 0.71}
  windows explorer: {source: text, seed: windows, score: 0.32, marks: true, grade: 0.5}
  microsoft: {source: text, seed: windows, score: 0.38, marks: true, grade: 0.38}
  windows me: {source: text, seed: windows, score: 0.45, marks: true, grade: 0.4}
  windows xp: {source: text, seed: windows, score: 0.46, marks: true, grade: 0.5}
  operating system: {source: text, seed: windows, score: 0.42, marks: true, grade: 0.5}
  windows media: {source: text, seed: windows, score: 0.33, marks: true, grade: 0.5}
  os x: {source: text, seed: windows, score: 0.3, marks: true, grade: 0.33}
  mac os: {source: text, seed: windows, score: 0.24, marks: true, grade: 0.33}
  windows 2k: {source: text, seed: windows, score: 0.26, marks: true, grade: 0.33}
  windows 98 se: {source: text, seed: windows, score: 0.22, marks: true, grade: 0.33}
  window on: {source: text, seed: windows, score: 0.29, marks: true, grade: 0.17}
  windows xp pro: {source: text, seed: windows, score: 0.29, marks: true, grade: 0.33}
  archos ' os: {source: text, seed: windows, score: 0.21, marks: true, grade: 0.33}
  xp os: {source: text, seed: windows, score: 0.33, marks: true, grade: 0.33}
  radio: {source: english_edges_partial, seed: phone, score: 0.459, marks: true, path: [phone, speaker, radio],
    grade: 0.67}
  reception: {source: english_edges_partial, seed: phone, score: 0.443, marks: true, path: [phone, sound, reception],
    grade: 0.71}
  fm radio: {source: text, seed: radio, score: 0.61, marks: true, grade: 0.67}
  fm receiver: {source: text, seed: radio, score: 0.33, marks: true, grade: 0.6}
  fm: {source: text, seed: radio, score: 0.39, marks: true, grade: 0.38}
  fm radio option: {source: text, seed: radio, score: 0.42, marks: true, grade: 0.33}
  signal reception: {source: text, seed: radio, score: 0.26, marks: true, grade: 0.33}
  reception nokia: {source: text, seed: radio, score: 0.24, marks: true, grade: 0.33}
  stations: {source: text, seed: radio, score: 0.33, marks: true, grade: 0.1}
  bar reception: {source: text, seed: radio, score: 0.17, marks: true, grade: 0.33}
  radio function: {source: text, seed: radio, score: 0.4, marks: true, grade: 0.33}
  radio work: {source: text, seed: radio, score: 0.48, marks: true, grade: 0.33}
  radio feature: {source: text, seed: radio, score: 0.53, marks: true, grade: 0.33}
  home receiver: {source: text, seed: radio, score: 0.36, marks: true, grade: 0.33}
  design: {source: english_edges_partial, seed: problems, score: 0.441, marks: true, path: [problems, fix, design],
    grade: 0.83}
  construction: {source: text, seed: design, score: 0.37, marks: true, grade: 0.67}
  built: {source: text, seed: design, score: 0.32, marks: false, grade: 0.17}
  build: {source: text, seed: design, score: 0.3, marks: true, grade: 0.33}
  constructed: {source: text, seed: design, score: 0.31, marks: true, grade: 0.17}
  construction quality: {source: text, seed: design, score: 0.15, marks: true, grade: 0.33}
  space saving design: {source: text, seed: design, score: 0.3, marks: true, grade: 0.33}
  body / construction: {source: text, seed: design, score: 0.27, marks: true, grade: 0.33}
  quality construction: {source: text, seed: design, score: 0.21, marks: true, grade: 0.33}
  id3 tags: {source: text, seed: id3 tags, score: 1.0, marks: true, grade: 0.66}
  id3: {source: text, seed: id3 tags, score: 0.64, marks: true, grade: 0.33}
  tags: {source: text, seed: id3 tags, score: 0.45, marks: true, grade: 0.19}
  id3 information: {source: text, seed: id3 tags, score: 0.46, marks: true, grade: 0.17}
  id3v2 tags: {source: text, seed: id3 tags, score: 0.55, marks: true, grade: 0.33}
  id3v1: {source: text, seed: id3 tags, score: 0.36, marks: true, grade: 0.17}
  songs id3 tags: {source: text, seed: id3 tags, score: 0.53, marks: true, grade: 0.33}
  id3 tag data: {source: text, seed: id3 tags, score: 0.53, marks: true, grade: 0.33}
  warranty: {source: text, seed: warranty, score: 1.0, marks: true, grade: 0.9}
  extended warranty: {source: text, seed: warranty, score: 0.52, marks: true, grade: 0.71}
  90 day: {source: text, seed: warranty, score: 0.41, marks: false, grade: 0.12}
  warranty period: {source: text, seed: warranty, score: 0.59, marks: true, grade: 0.33}
  return policy: {source: text, seed: warranty, score: 0.37, marks: true, grade: 0.17}
  12-month warranty: {source: text, seed: warranty, score: 0.44, marks: true, grade: 0.25}
  functions: {source: text, seed: functions, score: 1.0, marks: true, grade: 0.82}
  functionality: {source: text, seed: functions, score: 0.38, marks: true, grade: 0.78}
  functional: {source: text, seed: functions, score: 0.44, marks: true, grade: 0.25}
  bluetooth functionality: {source: text, seed: functions, score: 0.01, marks: true, grade: 0.33}
  function lever: {source: text, seed: functions, score: 0.31, marks: true, grade: 0.33}
  customize function: {source: text, seed: functions, score: 0.34, marks: true, grade: 0.17}
  functional conveniences: {source: text, seed: functions, score: 0.31, marks: true, grade: 0.33}
  internet functions: {source: text, seed: functions, score: 0.31, marks: true, grade: 0.33}
  manual functionality: {source: text, seed: functions, score: 0.2, marks: true, grade: 0.33}
  speakphone function: {source: text, seed: functions, score: 0.14, marks: true, grade: 0.33}
  loud speaker function: {source: text, seed: functions, score: 0.17, marks: true, grade: 0.33}
  scroll wheel: {source: text, seed: scroll wheel, score: 1.0, marks: true, grade: 0.83}
  scroll bar: {source: text, seed: scroll wheel, score: 0.48, marks: true, grade: 0.5}
  scrollwheel: {source: text, seed: scroll wheel, score: 0.7, marks: true, grade: 0.38}
  scroll: {source: text, seed: scroll wheel, score: 0.56, marks: true, grade: 0.19}
  wheel: {source: text, seed: scroll wheel, score: 0.54, marks: true, grade: 0.5}
  thumbwheel scroll / pushbutton: {source: text, seed: scroll wheel, score: 0.56, marks: true, grade: 0.33}
  picture scrolling: {source: text, seed: scroll wheel, score: 0.32, marks: true, grade: 0.17}
  scroll tab: {source: text, seed: scroll wheel, score: 0.47, marks: true, grade: 0.33}
  scroll wheel problems: {source: text, seed: scroll wheel, score: 0.52, marks: true, grade: 0.33}
  flywheel: {source: text, seed: scroll wheel, score: 0.34, marks: true, grade: 0.33}
  mediasource: {source: text, seed: mediasource, score: 1.0, marks: true, grade: 0.75}
  mediasource software: {source: text, seed: mediasource, score: 0.65, marks: true, grade: 0.67}
  digital media: {source: text, seed: mediasource, score: 0.3, marks: true, grade: 0.33}
  mediasource organizer: {source: text, seed: mediasource, score: 0.46, marks: true, grade: 0.17}
  creative mediasource software: {source: text, seed: mediasource, score: 0.37, marks: true, grade: 0.25}
  media sniffer: {source: text, seed: mediasource, score: 0.32, marks: true, grade: 0.33}
  mediasource cd ripping: {source: text, seed: mediasource, score: 0.3, marks: true, grade: 0.33}
  creative mediasource: {source: text, seed: mediasource, score: 0.67, marks: true, grade: 0.2}
  tech support: {source: text, seed: tech support, score: 1.0, marks: true, grade: 0.71}
  technology: {source: english_edges_partial, seed: phone, score: 0.429, marks: true, path: [phone, machine, technology],
    grade: 0.5}
  support: {source: text, seed: tech support, score: 0.35, marks: true, grade: 0.23}
  support number: {source: text, seed: tech support, score: 0.43, marks: true, grade: 0.5}
  tech support web-site: {source: text, seed: tech support, score: 0.41, marks: true, grade: 0.33}
  tech person: {source: text, seed: tech support, score: 0.44, marks: true, grade: 0.33}
  tech: {source: text, seed: tech support, score: 0.45, marks: true, grade: 0.17}
  nokia tech support: {source: text, seed: tech support, score: 0.42, marks: true, grade: 0.33}
  technician: {source: text, seed: tech support, score: 0.33, marks: true, grade: 0.17}
  on-line support site: {source: text, seed: tech support, score: 0.38, marks: true, grade: 0.33}
  colors: {source: english_edges_partial, seed: phone, score: 0.445, marks: true, path: [phone, apple, color], grade: 0.7}
  color screen: {source: text, seed: colors, score: 0.4, marks: true, grade: 0.71}
  blue light: {source: text, seed: colors, score: 0.36, marks: true, grade: 0.2}
  color settings: {source: text, seed: colors, score: 0.42, marks: true, grade: 0.33}
  colorimetry: {source: text, seed: colors, score: 0.41, marks: true, grade: 0.33}
  interface: {source: text, seed: interface, score: 1.0, marks: true, grade: 0.82}
  user interface: {source: text, seed: interface, score: 0.43, marks: true, grade: 0.67}
  ide interface: {source: text, seed: interface, score: 0.28, marks: true, grade: 0.33}
  ui: {source: text, seed: interface, score: 0.41, marks: true, grade: 0.33}
  interface software: {source: text, seed: interface, score: 0.54, marks: true, grade: 0.33}
  winxp style interface: {source: text, seed: interface, score: 0.38, marks: true, grade: 0.33}
  nomad interface software: {source: text, seed: interface, score: 0.26, marks: true, grade: 0.33}
  software interface: {source: text, seed: interface, score: 0.38, marks: true, grade: 0.33}
  usb 2.0: {source: text, seed: usb 2.0, score: 1.0, marks: true, grade: 0.78}
  usb: {source: text, seed: usb 2.0, score: 0.41, marks: true, grade: 0.5}
  usb cable: {source: text, seed: usb 2.0, score: 0.39, marks: true, grade: 0.6}
  usb connection: {source: text, seed: usb 2.0, score: 0.41, marks: true, grade: 0.5}
  zen usb 2.0: {source: text, seed: usb 2.0, score: 0.39, marks: true, grade: 0.33}
  portable usb 2.0 drive: {source: text, seed: usb 2.0, score: 0.51, marks: true, grade: 0.33}
  usb 1.1: {source: text, seed: usb 2.0, score: 0.64, marks: true, grade: 0.17}
  usb 2.0 transfer: {source: text, seed: usb 2.0, score: 0.63, marks: true, grade: 0.33}
  firmware: {source: text, seed: firmware, score: 1.0, marks: true, grade: 0.78}
  drivers: {source: english_edges_partial, seed: player, score: 0.461, marks: true, path: [player, person, driver],
    grade: 0.78}
  device driver ( s: {source: text, seed: firmware, score: 0.28, marks: true, grade: 0.33}
  firmware updates: {source: text, seed: firmware, score: 0.59, marks: true, grade: 0.33}
  usb drivers: {source: text, seed: firmware, score: 0.28, marks: true, grade: 0.33}
  playback: {source: text, seed: playback, score: 1.0, marks: true, grade: 0.75}
  audio: {source: english_edges_partial, seed: songs, score: 0.524, marks: true, path: [songs, music, audio], grade: 0.67}
  playback quality: {source: text, seed: playback, score: 0.33, marks: true, grade: 0.5}
  playback zoom: {source: text, seed: playback, score: 0.33, marks: true, grade: 0.33}
  mpeg playback: {source: text, seed: playback, score: 0.4, marks: true, grade: 0.33}
  mp4s: {source: text, seed: playback, score: 0.3, marks: true, grade: 0.33}
  power: {source: text, seed: power, score: 1.0, marks: true, grade: 0.55}
  light: {source: english_edges_partial, seed: camera, score: 0.422, marks: false, path: [camera, eye, light], grade: 0.08}
  battery power: {source: text, seed: power, score: 0.42, marks: true, grade: 0.5}
  ability: {source: english_edges_partial, seed: player, score: 0.42, marks: false, path: [player, bowler, ability],
    grade: 0.04}
  power supply: {source: text, seed: power, score: 0.23, marks: true, grade: 0.33}
  electricity: {source: text, seed: power, score: 0.36, marks: true, grade: 0.17}
  powered: {source: text, seed: power, score: 0.41, marks: true, grade: 0.17}
  power jack: {source: text, seed: power, score: 0.29, marks: true, grade: 0.33}
  games: {source: english_edges_partial, seed: player, score: 0.629, marks: true, path: [player, game], grade: 0.59}
  playing: {source: english_edges_partial, seed: player, score: 0.629, marks: false, path: [player, game, playing],
    grade: 0.08}
  chat: {source: english_edges_partial, seed: phone, score: 0.426, marks: true, path: [phone, talk, chat], grade: 0.17}
  plans: {source: english_edges_partial, seed: phone, score: 0.405, marks: false, path: [phone, people, plan], grade: 0.06}
  chess: {source: text, seed: games, score: 0.38, marks: true, grade: 0.17}
  apps / games: {source: text, seed: games, score: 0.33, marks: true, grade: 0.17}
  accessories: {source: english_edges_partial, seed: camera, score: 0.457, marks: true, path: [camera, flash, accessory],
    grade: 0.68}
  equipment: {source: english_edges_partial, seed: camera, score: 0.468, marks: true, path: [camera, equipment],
    grade: 0.38}
  accessory kit: {source: text, seed: accessories, score: 0.46, marks: true, grade: 0.33}
  accessory-availible: {source: text, seed: accessories, score: 0.41, marks: true, grade: 0.17}
  ipod extras: {source: text, seed: accessories, score: 0.3, marks: true, grade: 0.33}
  hardware: {source: english_edges_partial, seed: software, score: 0.486, marks: true, path: [software, hardware],
    grade: 0.8}
  hardware standards: {source: text, seed: hardware, score: 0.4, marks: true, grade: 0.33}
  g3 hardware: {source: text, seed: hardware, score: 0.42, marks: true, grade: 0.33}
  performance: {source: text, seed: performance, score: 1.0, marks: true, grade: 0.71}
  manual: {source: text, seed: manual, score: 1.0, marks: true, grade: 0.39}
  tracks: {source: english_edges_partial, seed: songs, score: 0.579, marks: true, path: [songs, tracks], grade: 0.2}
  card: {source: english_edges_partial, seed: phone, score: 0.428, marks: true, path: [phone, card], grade: 0.6}
  jukebox: {source: text, seed: jukebox, score: 1.0, marks: true, grade: 0.5}
  jpeg: {source: text, seed: jpeg, score: 1.0, marks: true, grade: 0.32}
  i-pod: {source: text, seed: i-pod, score: 1.0, marks: true, grade: 0.55}
  folders: {source: text, seed: folders, score: 1.0, marks: true, grade: 0.27}
  itunes: {source: text, seed: itunes, score: 1.0, marks: true, grade: 0.5}
  format: {source: text, seed: format, score: 1.0, marks: true, grade: 0.4}
  speed: {source: text, seed: speed, score: 1.0, marks: true, grade: 0.45}
  process: {source: english_edges_partial, seed: software, score: 0.472, marks: true, path: [software, computer,
      process], grade: 0.42}
  eax: {source: text, seed: eax, score: 1.0, marks: true, grade: 0.56}
  images: {source: english_edges_partial, seed: pictures, score: 0.808, marks: true, path: [pictures, images], grade: 0.2}
  operate: {source: english_edges_partial, seed: problems, score: 0.408, marks: true, path: [problems, work, operate],
    grade: 0.64}
  charge: {source: english_edges_partial, seed: phone, score: 0.456, marks: true, path: [phone, office, charge],
    grade: 0.22}
  instructions: {source: text, seed: instructions, score: 1.0, marks: true, grade: 0.38}
  archos: {source: text, seed: archos, score: 1.0, marks: true, grade: 0.44}
  shipping: {source: text, seed: shipping, score: 1.0, marks: true, grade: 0.5}
  t-zones: {source: text, seed: t-zones, score: 1.0, marks: true, grade: 0.38}
  noise: {source: english_edges_partial, seed: problems, score: 0.404, marks: true, path: [problems, bad, noise],
    grade: 0.3}
  xtra: {source: text, seed: xtra, score: 1.0, marks: true, grade: 0.3}
  auto mode: {source: text, seed: auto mode, score: 1.0, marks: true, grade: 0.64}
  output: {source: text, seed: output, score: 1.0, marks: true, grade: 0.5}
  package: {source: text, seed: package, score: 1.0, marks: true, grade: 0.43}
  rings: {source: english_edges_partial, seed: phone, score: 0.457, marks: true, path: [phone, ring], grade: 0.42}
  wma: {source: text, seed: wma, score: 1.0, marks: true, grade: 0.42}
  keys: {source: english_edges_partial, seed: player, score: 0.457, marks: true, path: [player, person, key], grade: 0.5}
  ad-2600: {source: text, seed: ad-2600, score: 1.0, marks: true, grade: 0.42}
  explorer: {source: text, seed: explorer, score: 1.0, marks: true, grade: 0.58}
  reliability: {source: text, seed: reliability, score: 1.0, marks: true, grade: 0.67}
  karma: {source: text, seed: karma, score: 1.0, marks: true, grade: 0.58}
  backlight: {source: text, seed: backlight, score: 1.0, marks: true, grade: 0.67}
  iriver: {source: text, seed: iriver, score: 1.0, marks: true, grade: 0.42}
  card reader: {source: text, seed: card reader, score: 1.0, marks: true, grade: 0.67}
  video output: {source: text, seed: video output, score: 1.0, marks: true, grade: 0.57}
  voice dialing: {source: text, seed: voice dialing, score: 1.0, marks: true, grade: 0.67}
  signal: {source: text, seed: signal, score: 1.0, marks: true, grade: 0.43}
  faceplate: {source: text, seed: faceplate, score: 1.0, marks: true, grade: 0.5}
  autofocus: {source: text, seed: autofocus, score: 1.0, marks: true, grade: 0.6}
  graphics: {source: text, seed: graphics, score: 1.0, marks: true, grade: 0.6}
  compactflash: {source: text, seed: compactflash, score: 1.0, marks: true, grade: 0.5}
  focus-lock: {source: text, seed: focus-lock, score: 1.0, marks: true, grade: 0.4}
  shutter: {source: english_edges_partial, seed: camera, score: 0.702, marks: true, path: [camera, shutter], grade: 0.42}
  rechargable: {source: text, seed: rechargable, score: 1.0, marks: true, grade: 0.6}
  layout: {source: text, seed: layout, score: 1.0, marks: true, grade: 0.6}
  cables: {source: english_edges_partial, seed: camera, score: 0.485, marks: true, path: [camera, device, cable],
    grade: 0.6}
  powershot: {source: text, seed: powershot, score: 1.0, marks: true, grade: 0.5}
  indoor shots: {source: text, seed: indoor shots, score: 1.0, marks: true, grade: 0.6}
  cf card: {source: text, seed: cf card, score: 1.0, marks: true, grade: 0.6}
  setup: {source: text, seed: setup, score: 1.0, marks: true, grade: 0.6}
  scene: {source: english_edges_partial, seed: camera, score: 0.477, marks: true, path: [camera, picture, scene],
    grade: 0.4}
  manual mode: {source: text, seed: manual mode, score: 1.0, marks: true, grade: 0.6}
  ringtones: {source: text, seed: ringtones, score: 1.0, marks: true, grade: 0.5}
  scene modes: {source: text, seed: scene modes, score: 1.0, marks: true, grade: 0.6}
  shutter speed: {source: text, seed: shutter speed, score: 1.0, marks: true, grade: 0.6}
  nomad explorer: {source: text, seed: nomad explorer, score: 1.0, marks: true, grade: 0.5}
  vcd: {source: text, seed: vcd, score: 1.0, marks: true, grade: 0.28}
  adjustments: {source: text, seed: adjustments, score: 1.0, marks: true, grade: 0.3}
  hands free: {source: text, seed: hands free, score: 1.0, marks: true, grade: 0.4}
  firewire: {source: text, seed: firewire, score: 1.0, marks: true, grade: 0.6}
  vibration: {source: text, seed: vibration, score: 1.0, marks: true, grade: 0.6}
  gsm: {source: text, seed: gsm, score: 1.0, marks: true, grade: 0.29}
  equalizer: {source: text, seed: equalizer, score: 1.0, marks: true, grade: 0.6}
  lighting: {source: english_edges_partial, seed: camera, score: 0.466, marks: true, path: [camera, equipment, lighting],
    grade: 0.4}
  repair: {source: text, seed: repair, score: 1.0, marks: true, grade: 0.29}
  replaceable: {source: text, seed: replaceable, score: 1.0, marks: true, grade: 0.36}
  video: {source: english_edges_partial, seed: pictures, score: 0.575, marks: true, path: [pictures, video], grade: 0.25}
  library: {source: english_edges_partial, seed: software, score: 0.457, marks: true, path: [software, computer,
      library], grade: 0.4}
  charged: {source: text, seed: charged, score: 1.0, marks: true, grade: 0.15}
  tripod: {source: english_edges_partial, seed: camera, score: 0.567, marks: true, path: [camera, tripod], grade: 0.6}
  ps2: {source: text, seed: ps2, score: 1.0, marks: true, grade: 0.4}
  frame: {source: english_edges_partial, seed: camera, score: 0.472, marks: true, path: [camera, picture, frame],
    grade: 0.4}
  organization: {source: text, seed: organization, score: 1.0, marks: true, grade: 0.2}
  s-video: {source: text, seed: s-video, score: 1.0, marks: true, grade: 0.38}
  movie mode: {source: text, seed: movie mode, score: 1.0, marks: true, grade: 0.5}
  progressive scan: {source: text, seed: progressive scan, score: 1.0, marks: true, grade: 0.3}
  balance: {source: text, seed: balance, score: 1.0, marks: true, grade: 0.3}
  digicams: {source: text, seed: digicams, score: 1.0, marks: true, grade: 0.12}
  archos jukeboxes: {source: text, seed: archos jukeboxes, score: 1.0, marks: true, grade: 0.5}
  java applications: {source: text, seed: java applications, score: 1.0, marks: true, grade: 0.5}
  metz module: {source: text, seed: metz module, score: 1.0, marks: true, grade: 0.5}
  appearance: {source: english_edges_partial, seed: pictures, score: 0.434, marks: true, path: [pictures, view,
      appearance], grade: 0.5}
  plate: {source: text, seed: plate, score: 1.0, marks: true, grade: 0.2}
  macro shots: {source: text, seed: macro shots, score: 1.0, marks: true, grade: 0.5}
  file transfers: {source: text, seed: file transfers, score: 1.0, marks: true, grade: 0.33}
  video signal: {source: text, seed: video signal, score: 1.0, marks: true, grade: 0.5}
  philips hdd100: {source: text, seed: philips hdd100, score: 1.0, marks: true, grade: 0.5}
  pal: {source: text, seed: pal, score: 1.0, marks: true, grade: 0.2}
  audio files: {source: text, seed: audio files, score: 1.0, marks: true, grade: 0.5}
  picture clarity: {source: text, seed: picture clarity, score: 1.0, marks: true, grade: 0.5}
  collection: {source: text, seed: collection, score: 1.0, marks: true, grade: 0.12}
  35mm: {source: text, seed: 35mm, score: 1.0, marks: true, grade: 0.2}
  presets: {source: text, seed: presets, score: 1.0, marks: true, grade: 0.5}
  ntsc: {source: text, seed: ntsc, score: 1.0, marks: true, grade: 0.3}
  voice activated dialing: {source: text, seed: voice activated dialing, score: 1.0, marks: true, grade: 0.5}
  eos: {source: text, seed: eos, score: 1.0, marks: true, grade: 0.3}
  auto " mode: {source: text, seed: auto " mode, score: 1.0, marks: true, grade: 0.5}
  electronic: {source: english_edges_partial, seed: camera, score: 0.428, marks: true, path: [camera, device, electronics],
    grade: 0.17}
  loading: {source: text, seed: loading, score: 1.0, marks: true, grade: 0.3}
  infrared: {source: text, seed: infrared, score: 1.0, marks: true, grade: 0.5}
  protection: {source: text, seed: protection, score: 1.0, marks: true, grade: 0.3}
  usability: {source: text, seed: usability, score: 1.0, marks: true, grade: 0.38}
  motorolla: {source: text, seed: motorolla, score: 1.0, marks: true, grade: 0.3}
  form factor: {source: text, seed: form factor, score: 1.0, marks: true, grade: 0.5}
  compactflash card: {source: text, seed: compactflash card, score: 1.0, marks: true, grade: 0.5}
  exposure: {source: english_edges_partial, seed: camera, score: 0.47, marks: true, path: [camera, view, exposure],
    grade: 0.2}
  shutter release: {source: text, seed: shutter release, score: 1.0, marks: true, grade: 0.5}
  uploads: {source: text, seed: uploads, score: 1.0, marks: true, grade: 0.17}
  reboot: {source: text, seed: reboot, score: 1.0, marks: true, grade: 0.14}
  mp: {source: text, seed: mp, score: 1.0, marks: true, grade: 0.25}
  svcd: {source: text, seed: svcd, score: 1.0, marks: true, grade: 0.4}
  ad-1220: {source: text, seed: ad-1220, score: 1.0, marks: true, grade: 0.38}
  parallax: {source: text, seed: parallax, score: 1.0, marks: true, grade: 0.38}
  hearing: {source: english_edges_partial, seed: phone, score: 0.401, marks: true, path: [phone, ear, hearing],
    grade: 0.33}
  adapters: {source: text, seed: adapters, score: 1.0, marks: true, grade: 0.4}
  currency converter: {source: text, seed: currency converter, score: 1.0, marks: true, grade: 0.5}
  portraits: {source: english_edges_partial, seed: pictures, score: 0.467, marks: true, path: [pictures, portrait],
    grade: 0.3}
  suite: {source: english_edges_partial, seed: software, score: 0.514, marks: true, path: [software, computing,
      suite], grade: 0.4}
  bluetooth: {source: text, seed: bluetooth, score: 1.0, marks: true, grade: 0.4}
  set up: {source: text, seed: set up, score: 1.0, marks: true, grade: 0.33}
  focusing: {source: text, seed: focusing, score: 1.0, marks: true, grade: 0.25}
  front panel: {source: text, seed: front panel, score: 1.0, marks: true, grade: 0.5}
  panel: {source: text, seed: panel, score: 1.0, marks: true, grade: 0.5}
  base: {source: text, seed: base, score: 1.0, marks: true, grade: 0.38}
  optical: {source: text, seed: optical, score: 1.0, marks: true, grade: 0.5}
  ac adapter: {source: text, seed: ac adapter, score: 1.0, marks: true, grade: 0.5}
  olympus: {source: text, seed: olympus, score: 1.0, marks: true, grade: 0.12}
  static: {source: text, seed: static, score: 1.0, marks: true, grade: 0.33}
  film slr: {source: text, seed: film slr, score: 1.0, marks: true, grade: 0.38}
  system: {source: english_edges_partial, seed: problems, score: 0.469, marks: true, path: [problems, challenge,
      system], grade: 0.4}
  headfone jack: {source: text, seed: headfone jack, score: 1.0, marks: true, grade: 0.38}
  winamp: {source: text, seed: winamp, score: 1.0, marks: true, grade: 0.5}
  contours: {source: text, seed: contours, score: 1.0, marks: true, grade: 0.38}
  user replaceable: {source: text, seed: user replaceable, score: 1.0, marks: true, grade: 0.5}
  stack: {source: text, seed: stack, score: 1.0, marks: true, grade: 0.25}
  fm transmitter: {source: text, seed: fm transmitter, score: 1.0, marks: true, grade: 0.38}
  door: {source: english_edges_partial, seed: phone, score: 0.403, marks: true, path: [phone, house, door], grade: 0.25}
  movement: {source: text, seed: movement, score: 1.0, marks: true, grade: 0.25}
  digital pictures: {source: text, seed: digital pictures, score: 1.0, marks: true, grade: 0.2}
  clip: {source: english_edges_partial, seed: camera, score: 0.406, marks: true, path: [camera, film, clip], grade: 0.4}
  macrovision: {source: text, seed: macrovision, score: 1.0, marks: true, grade: 0.38}
  raw images: {source: text, seed: raw images, score: 1.0, marks: true, grade: 0.25}
  locking: {source: text, seed: locking, score: 1.0, marks: true, grade: 0.38}
  digital photography: {source: text, seed: digital photography, score: 1.0, marks: true, grade: 0.2}
  512 mb card: {source: text, seed: 512 mb card, score: 1.0, marks: true, grade: 0.38}
  air: {source: text, seed: air, score: 1.0, marks: true, grade: 0.25}
  sim card: {source: text, seed: sim card, score: 1.0, marks: true, grade: 0.38}
  raw: {source: text, seed: raw, score: 1.0, marks: true, grade: 0.21}
  angles: {source: text, seed: angles, score: 1.0, marks: true, grade: 0.38}
  component connections: {source: text, seed: component connections, score: 1.0, marks: true, grade: 0.5}
  operator: {source: text, seed: operator, score: 1.0, marks: true, grade: 0.5}
  view finder: {source: text, seed: view finder, score: 1.0, marks: true, grade: 0.5}
  environments: {source: text, seed: environments, score: 1.0, marks: true, grade: 0.38}
  walls: {source: english_edges_partial, seed: phone, score: 0.45, marks: true, path: [phone, home, wall], grade: 0.25}
  tones: {source: text, seed: tones, score: 1.0, marks: true, grade: 0.25}
  wallpapers: {source: english_edges_partial, seed: pictures, score: 0.44, marks: true, path: [pictures, paint,
      wallpaper], grade: 0.5}
  alarm: {source: english_edges_partial, seed: phone, score: 0.407, marks: true, path: [phone, people, alarm], grade: 0.5}
  track information: {source: text, seed: track information, score: 1.0, marks: true, grade: 0.2}
  product support: {source: text, seed: product support, score: 1.0, marks: true, grade: 0.5}
  charger: {source: english_edges_partial, seed: phone, score: 0.428, marks: true, path: [phone, device, charger],
    grade: 0.5}
  infrared port: {source: text, seed: infrared port, score: 1.0, marks: true, grade: 0.5}
  owner: {source: english_edges_partial, seed: player, score: 0.497, marks: true, path: [player, person, owner],
    grade: 0.33}
  charging: {source: text, seed: charging, score: 1.0, marks: true, grade: 0.14}
  sharpening: {source: text, seed: sharpening, score: 1.0, marks: true, grade: 0.38}
  contrast: {source: text, seed: contrast, score: 1.0, marks: true, grade: 0.25}
  cddb: {source: text, seed: cddb, score: 1.0, marks: true, grade: 0.38}
  front cover: {source: text, seed: front cover, score: 1.0, marks: true, grade: 0.5}
  shoe: {source: english_edges_partial, seed: phone, score: 0.4, marks: true, path: [phone, home, shoes], grade: 0.25}
  r/rw: {source: text, seed: r/rw, score: 1.0, marks: true, grade: 0.25}
  java apps: {source: text, seed: java apps, score: 1.0, marks: true, grade: 0.38}
  indoor: {source: text, seed: indoor, score: 1.0, marks: true, grade: 0.2}
  preloaded: {source: text, seed: preloaded, score: 1.0, marks: true, grade: 0.33}
  digital slr: {source: text, seed: digital slr, score: 1.0, marks: true, grade: 0.33}
  frame sensor: {source: text, seed: frame sensor, score: 1.0, marks: true, grade: 0.33}
  number keypad: {source: text, seed: number keypad, score: 1.0, marks: true, grade: 0.33}
  server: {source: text, seed: server, score: 1.0, marks: true, grade: 0.33}
  force: {source: text, seed: force, score: 1.0, marks: true, grade: 0.17}
  electric razor: {source: text, seed: electric razor, score: 1.0, marks: true, grade: 0.17}
  xacto knife: {source: text, seed: xacto knife, score: 1.0, marks: true, grade: 0.33}
  belkin fm transmitter unit: {source: text, seed: belkin fm transmitter unit, score: 1.0, marks: true, grade: 0.33}
  cassette style car adapter: {source: text, seed: cassette style car adapter, score: 1.0, marks: true, grade: 0.33}
  bugs: {source: text, seed: bugs, score: 1.0, marks: true, grade: 0.1}
  distortion: {source: text, seed: distortion, score: 1.0, marks: true, grade: 0.33}
  eax environmental audio enabled: {source: text, seed: eax environmental audio enabled, score: 1.0, marks: true,
    grade: 0.33}
  location: {source: english_edges_partial, seed: phone, score: 0.495, marks: true, path: [phone, office, location],
    grade: 0.12}
  finish: {source: text, seed: finish, score: 1.0, marks: true, grade: 0.33}
  ibm microdrive: {source: text, seed: ibm microdrive, score: 1.0, marks: true, grade: 0.33}
  pause: {source: text, seed: pause, score: 1.0, marks: true, grade: 0.33}
  depth: {source: text, seed: depth, score: 1.0, marks: true, grade: 0.12}
  ac jack: {source: text, seed: ac jack, score: 1.0, marks: true, grade: 0.33}
  wap pages: {source: text, seed: wap pages, score: 1.0, marks: true, grade: 0.17}
  faceplate options: {source: text, seed: faceplate options, score: 1.0, marks: true, grade: 0.33}
  powershot g3: {source: text, seed: powershot g3, score: 1.0, marks: true, grade: 0.2}
  powershot series: {source: text, seed: powershot series, score: 1.0, marks: true, grade: 0.17}
  alsmost: {source: text, seed: alsmost, score: 1.0, marks: true, grade: 0.17}
  gizmo: {source: text, seed: gizmo, score: 1.0, marks: true, grade: 0.17}
  keypad-type navigator: {source: text, seed: keypad-type navigator, score: 1.0, marks: true, grade: 0.33}
  composite connections: {source: text, seed: composite connections, score: 1.0, marks: true, grade: 0.33}
  v-hold: {source: text, seed: v-hold, score: 1.0, marks: true, grade: 0.33}
  operation: {source: text, seed: operation, score: 1.0, marks: true, grade: 0.33}
  pre-production: {source: text, seed: pre-production, score: 1.0, marks: true, grade: 0.17}
  model reviews: {source: text, seed: model reviews, score: 1.0, marks: true, grade: 0.17}
  zoom mode: {source: text, seed: zoom mode, score: 1.0, marks: true, grade: 0.17}
  useability: {source: text, seed: useability, score: 1.0, marks: true, grade: 0.33}
  techie pod: {source: text, seed: techie pod, score: 1.0, marks: true, grade: 0.33}
  csr: {source: text, seed: csr, score: 1.0, marks: true, grade: 0.25}
  installation instructions: {source: text, seed: installation instructions, score: 1.0, marks: true, grade: 0.33}
  recycling bin: {source: text, seed: recycling bin, score: 1.0, marks: true, grade: 0.33}
  internet browsing: {source: text, seed: internet browsing, score: 1.0, marks: true, grade: 0.33}
  sounding: {source: text, seed: sounding, score: 1.0, marks: true, grade: 0.1}
  tonal: {source: text, seed: tonal, score: 1.0, marks: true, grade: 0.17}
  lexar media cf: {source: text, seed: lexar media cf, score: 1.0, marks: true, grade: 0.33}
  sandisk card: {source: text, seed: sandisk card, score: 1.0, marks: true, grade: 0.33}
  visuals: {source: text, seed: visuals, score: 1.0, marks: true, grade: 0.33}
  depth of field: {source: text, seed: depth of field, score: 1.0, marks: true, grade: 0.17}
  wipes: {source: text, seed: wipes, score: 1.0, marks: true, grade: 0.25}
  52 mm adapter: {source: text, seed: 52 mm adapter, score: 1.0, marks: true, grade: 0.33}
  included ac adapter: {source: text, seed: included ac adapter, score: 1.0, marks: true, grade: 0.33}
  conversions: {source: text, seed: conversions, score: 1.0, marks: true, grade: 0.17}
  keypad: {source: text, seed: keypad, score: 1.0, marks: true, grade: 0.33}
  archrival: {source: text, seed: archrival, score: 1.0, marks: true, grade: 0.33}
  rechargebles: {source: text, seed: rechargebles, score: 1.0, marks: true, grade: 0.33}
  alkaline backup: {source: text, seed: alkaline backup, score: 1.0, marks: true, grade: 0.33}
  image gallery: {source: text, seed: image gallery, score: 1.0, marks: true, grade: 0.33}
  calendar / organizer: {source: text, seed: calendar / organizer, score: 1.0, marks: true, grade: 0.33}
  alarm clock with snooze: {source: text, seed: alarm clock with snooze, score: 1.0, marks: true, grade: 0.33}
  ear-peice: {source: text, seed: ear-peice, score: 1.0, marks: true, grade: 0.17}
  0 " key: {source: text, seed: 0 " key, score: 1.0, marks: true, grade: 0.33}
  space key: {source: text, seed: space key, score: 1.0, marks: true, grade: 0.33}
  text input: {source: text, seed: text input, score: 1.0, marks: true, grade: 0.33}
  45cl-3: {source: text, seed: 45cl-3, score: 1.0, marks: true, grade: 0.17}
  sca 3102: {source: text, seed: sca 3102, score: 1.0, marks: true, grade: 0.17}
  connector cord: {source: text, seed: connector cord, score: 1.0, marks: true, grade: 0.33}
  sca 3000c: {source: text, seed: sca 3000c, score: 1.0, marks: true, grade: 0.33}
  layout keypads: {source: text, seed: layout keypads, score: 1.0, marks: true, grade: 0.33}
  internal part: {source: text, seed: internal part, score: 1.0, marks: true, grade: 0.17}
  twain utility: {source: text, seed: twain utility, score: 1.0, marks: true, grade: 0.33}
  photoshop: {source: text, seed: photoshop, score: 1.0, marks: true, grade: 0.33}
  car adapter: {source: text, seed: car adapter, score: 1.0, marks: true, grade: 0.33}
  upper-back-right: {source: text, seed: upper-back-right, score: 1.0, marks: true, grade: 0.33}
  lower-back-right: {source: text, seed: lower-back-right, score: 1.0, marks: true, grade: 0.17}
  nikon optics: {source: text, seed: nikon optics, score: 1.0, marks: true, grade: 0.33}
  ad-2500: {source: text, seed: ad-2500, score: 1.0, marks: true, grade: 0.17}
  lexar 16mb starter card: {source: text, seed: lexar 16mb starter card, score: 1.0, marks: true, grade: 0.33}
  regular mode: {source: text, seed: regular mode, score: 1.0, marks: true, grade: 0.33}
  toggle switch: {source: text, seed: toggle switch, score: 1.0, marks: true, grade: 0.33}
  motor: {source: text, seed: motor, score: 1.0, marks: true, grade: 0.33}
  creative mp3 jukeboxes: {source: text, seed: creative mp3 jukeboxes, score: 1.0, marks: true, grade: 0.33}
  iriver ihp 120: {source: text, seed: iriver ihp 120, score: 1.0, marks: true, grade: 0.33}
  rio karma: {source: text, seed: rio karma, score: 1.0, marks: true, grade: 0.25}
  riovolt sp - 350: {source: text, seed: riovolt sp - 350, score: 1.0, marks: true, grade: 0.17}
  mobile text messaging: {source: text, seed: mobile text messaging, score: 1.0, marks: true, grade: 0.33}
  picture sharing: {source: text, seed: picture sharing, score: 1.0, marks: true, grade: 0.17}
  add-on options: {source: text, seed: add-on options, score: 1.0, marks: true, grade: 0.33}
  bar: {source: text, seed: bar, score: 1.0, marks: true, grade: 0.2}
  light in: {source: text, seed: light in, score: 1.0, marks: true, grade: 0.17}
  equilizer type: {source: text, seed: equilizer type, score: 1.0, marks: true, grade: 0.17}
  promps: {source: text, seed: promps, score: 1.0, marks: true, grade: 0.33}
  shooting capability: {source: text, seed: shooting capability, score: 1.0, marks: true, grade: 0.33}
  attachment: {source: text, seed: attachment, score: 1.0, marks: true, grade: 0.17}
  working unit: {source: text, seed: working unit, score: 1.0, marks: true, grade: 0.33}
  shutter lag: {source: text, seed: shutter lag, score: 1.0, marks: true, grade: 0.33}
  frame advance: {source: text, seed: frame advance, score: 1.0, marks: true, grade: 0.17}
  speed card: {source: text, seed: speed card, score: 1.0, marks: true, grade: 0.33}
  frame advance speed: {source: text, seed: frame advance speed, score: 1.0, marks: true, grade: 0.33}
  communications: {source: english_edges_partial, seed: phone, score: 0.431, marks: true, path: [phone, communication],
    grade: 0.33}
  treo: {source: text, seed: treo, score: 1.0, marks: true, grade: 0.33}
  owners manual: {source: text, seed: owners manual, score: 1.0, marks: true, grade: 0.33}
  ipod touchpad: {source: text, seed: ipod touchpad, score: 1.0, marks: true, grade: 0.33}
  probram: {source: text, seed: probram, score: 1.0, marks: true, grade: 0.17}
  selection: {source: text, seed: selection, score: 1.0, marks: true, grade: 0.1}
  karoake: {source: text, seed: karoake, score: 1.0, marks: true, grade: 0.33}
  upstanding: {source: text, seed: upstanding, score: 1.0, marks: true, grade: 0.17}
  priced calling plan: {source: text, seed: priced calling plan, score: 1.0, marks: true, grade: 0.17}
  polyphonic ringtones: {source: text, seed: polyphonic ringtones, score: 1.0, marks: true, grade: 0.33}
  handsfree ear-piece: {source: text, seed: handsfree ear-piece, score: 1.0, marks: true, grade: 0.33}
  telephoto doubler: {source: text, seed: telephoto doubler, score: 1.0, marks: true, grade: 0.33}
  photo buffs: {source: text, seed: photo buffs, score: 1.0, marks: true, grade: 0.17}
  sample images: {source: text, seed: sample images, score: 1.0, marks: true, grade: 0.17}
  tv stand: {source: text, seed: tv stand, score: 1.0, marks: true, grade: 0.33}
  autofocuses: {source: text, seed: autofocuses, score: 1.0, marks: true, grade: 0.17}
  replacable: {source: text, seed: replacable, score: 1.0, marks: true, grade: 0.25}
  free-after-rebates: {source: text, seed: free-after-rebates, score: 1.0, marks: true, grade: 0.17}
  commands: {source: text, seed: commands, score: 1.0, marks: true, grade: 0.33}
  default ringtones: {source: text, seed: default ringtones, score: 1.0, marks: true, grade: 0.33}
  credit card: {source: english_edges_partial, seed: phone, score: 0.42, marks: true, path: [phone, card, credit
        card], grade: 0.17}
  midi ringtones: {source: text, seed: midi ringtones, score: 1.0, marks: true, grade: 0.33}
  folder stucture: {source: text, seed: folder stucture, score: 1.0, marks: true, grade: 0.17}
  wma cds: {source: text, seed: wma cds, score: 1.0, marks: true, grade: 0.17}
  kodak picture cds: {source: text, seed: kodak picture cds, score: 1.0, marks: true, grade: 0.17}
  photosuite: {source: text, seed: photosuite, score: 1.0, marks: true, grade: 0.17}
  signal strength: {source: text, seed: signal strength, score: 1.0, marks: true, grade: 0.33}
  cd-r hacks: {source: text, seed: cd-r hacks, score: 1.0, marks: true, grade: 0.33}
  well-backlit keypad: {source: text, seed: well-backlit keypad, score: 1.0, marks: true, grade: 0.17}
  languages: {source: english_edges_partial, seed: software, score: 0.46, marks: true, path: [software, tool, language],
    grade: 0.17}
  after-sale support: {source: text, seed: after-sale support, score: 1.0, marks: true, grade: 0.33}
  archos 20gb jukebox recorder: {source: text, seed: archos 20gb jukebox recorder, score: 1.0, marks: true, grade: 0.33}
  driving: {source: text, seed: driving, score: 1.0, marks: true, grade: 0.12}
  vbr mp3 cds: {source: text, seed: vbr mp3 cds, score: 1.0, marks: true, grade: 0.17}
  reson: {source: text, seed: reson, score: 1.0, marks: true, grade: 0.17}
  value per gb: {source: text, seed: value per gb, score: 1.0, marks: true, grade: 0.33}
  stability: {source: text, seed: stability, score: 1.0, marks: true, grade: 0.17}
  tool: {source: english_edges_partial, seed: software, score: 0.573, marks: true, path: [software, tool], grade: 0.17}
  12x digital zoom: {source: text, seed: 12x digital zoom, score: 1.0, marks: true, grade: 0.33}
  zoomed images: {source: text, seed: zoomed images, score: 1.0, marks: true, grade: 0.33}
  t-zone system: {source: text, seed: t-zone system, score: 1.0, marks: true, grade: 0.33}
  glass: {source: english_edges_partial, seed: camera, score: 0.424, marks: true, path: [camera, eye, glasses],
    grade: 0.33}
  suroundings: {source: text, seed: suroundings, score: 1.0, marks: true, grade: 0.17}
  lip-sync: {source: text, seed: lip-sync, score: 1.0, marks: true, grade: 0.17}
  lips: {source: text, seed: lips, score: 1.0, marks: true, grade: 0.33}
  mechanics: {source: english_edges_partial, seed: player, score: 0.407, marks: true, path: [player, person, mechanic],
    grade: 0.33}
  iso level: {source: text, seed: iso level, score: 1.0, marks: true, grade: 0.33}
  subfolders: {source: text, seed: subfolders, score: 1.0, marks: true, grade: 0.17}
  printing: {source: text, seed: printing, score: 1.0, marks: true, grade: 0.17}
  cd database information utilized: {source: text, seed: cd database information utilized, score: 1.0, marks: true,
    grade: 0.33}
  eq adjustments: {source: text, seed: eq adjustments, score: 1.0, marks: true, grade: 0.17}
  1-way: {source: text, seed: 1-way, score: 1.0, marks: true, grade: 0.17}
  telephone: {source: english_edges_partial, seed: phone, score: 0.805, marks: true, path: [phone, telephone], grade: 0.12}
  coolpix: {source: text, seed: coolpix, score: 1.0, marks: true, grade: 0.17}
  ounces: {source: text, seed: ounces, score: 1.0, marks: true, grade: 0.12}
  4.0 mp: {source: text, seed: 4.0 mp, score: 1.0, marks: true, grade: 0.17}
  touchups: {source: text, seed: touchups, score: 1.0, marks: true, grade: 0.33}
  redeye: {source: text, seed: redeye, score: 1.0, marks: true, grade: 0.33}
  eax mode: {source: text, seed: eax mode, score: 1.0, marks: true, grade: 0.33}
  knobs: {source: text, seed: knobs, score: 1.0, marks: true, grade: 0.33}
  background wallpaper: {source: text, seed: background wallpaper, score: 1.0, marks: true, grade: 0.17}
  gig card: {source: text, seed: gig card, score: 1.0, marks: true, grade: 0.33}
  pop-off face: {source: text, seed: pop-off face, score: 1.0, marks: true, grade: 0.33}
  apple 's support: {source: text, seed: apple 's support, score: 1.0, marks: true, grade: 0.33}
  delivery: {source: text, seed: delivery, score: 1.0, marks: true, grade: 0.17}
  processing: {source: text, seed: processing, score: 1.0, marks: true, grade: 0.33}
  iphoto: {source: text, seed: iphoto, score: 1.0, marks: true, grade: 0.33}
  signal searches: {source: text, seed: signal searches, score: 1.0, marks: true, grade: 0.17}
  auto-focus assist light: {source: text, seed: auto-focus assist light, score: 1.0, marks: true, grade: 0.33}
  macro: {source: text, seed: macro, score: 1.0, marks: true, grade: 0.12}
  enclosed earbuds: {source: text, seed: enclosed earbuds, score: 1.0, marks: true, grade: 0.33}
  file limits: {source: text, seed: file limits, score: 1.0, marks: true, grade: 0.17}
  durability in: {source: text, seed: durability in, score: 1.0, marks: true, grade: 0.17}
  boat: {source: text, seed: boat, score: 1.0, marks: true, grade: 0.17}
  wind: {source: text, seed: wind, score: 1.0, marks: true, grade: 0.12}
  ad-1600: {source: text, seed: ad-1600, score: 1.0, marks: true, grade: 0.33}
  rate plans: {source: text, seed: rate plans, score: 1.0, marks: true, grade: 0.33}
  eax enhancements: {source: text, seed: eax enhancements, score: 1.0, marks: true, grade: 0.33}
  customer support telephone number: {source: text, seed: customer support telephone number, score: 1.0, marks: true,
    grade: 0.33}
  hard copy: {source: text, seed: hard copy, score: 1.0, marks: true, grade: 0.33}
  cd version: {source: text, seed: cd version, score: 1.0, marks: true, grade: 0.33}
  ur-e: {source: text, seed: ur-e, score: 1.0, marks: true, grade: 0.12}
  programming: {source: english_edges_partial, seed: software, score: 0.633, marks: true, path: [software, programming],
    grade: 0.17}
  strap: {source: text, seed: strap, score: 1.0, marks: true, grade: 0.25}
  win98: {source: text, seed: win98, score: 1.0, marks: true, grade: 0.33}
  video cable: {source: text, seed: video cable, score: 1.0, marks: true, grade: 0.33}
  stopwatch: {source: text, seed: stopwatch, score: 1.0, marks: true, grade: 0.33}
  metal: {source: text, seed: metal, score: 1.0, marks: true, grade: 0.1}
  stravinsky: {source: text, seed: stravinsky, score: 1.0, marks: true, grade: 0.17}
  ice cube ( rap: {source: text, seed: ice cube ( rap, score: 1.0, marks: true, grade: 0.17}
  view mode: {source: text, seed: view mode, score: 1.0, marks: true, grade: 0.33}
  portability: {source: text, seed: portability, score: 1.0, marks: true, grade: 0.33}
  connection cable: {source: text, seed: connection cable, score: 1.0, marks: true, grade: 0.33}
  irda: {source: text, seed: irda, score: 1.0, marks: true, grade: 0.33}
  plastic box: {source: text, seed: plastic box, score: 1.0, marks: true, grade: 0.33}
  clerk: {source: text, seed: clerk, score: 1.0, marks: true, grade: 0.25}
  learning curve: {source: text, seed: learning curve, score: 1.0, marks: true, grade: 0.1}
  kits ' connector: {source: text, seed: kits ' connector, score: 1.0, marks: true, grade: 0.33}
  coax digital audio outputs: {source: text, seed: coax digital audio outputs, score: 1.0, marks: true, grade: 0.33}
  play modes: {source: text, seed: play modes, score: 1.0, marks: true, grade: 0.33}
  shuffle: {source: english_edges_partial, seed: songs, score: 0.432, marks: true, path: [songs, music, shuffle],
    grade: 0.12}
  outlet environment: {source: text, seed: outlet environment, score: 1.0, marks: true, grade: 0.33}
  e-mail address: {source: text, seed: e-mail address, score: 1.0, marks: true, grade: 0.33}
  strengths: {source: text, seed: strengths, score: 1.0, marks: true, grade: 0.12}
  focus-lock lag time: {source: text, seed: focus-lock lag time, score: 1.0, marks: true, grade: 0.12}
  goddam: {source: text, seed: goddam, score: 1.0, marks: true, grade: 0.17}
  dive: {source: text, seed: dive, score: 1.0, marks: true, grade: 0.33}
  kick: {source: text, seed: kick, score: 1.0, marks: true, grade: 0.1}
  tips: {source: text, seed: tips, score: 1.0, marks: true, grade: 0.2}
  trial version: {source: text, seed: trial version, score: 1.0, marks: true, grade: 0.17}
  optical finder: {source: text, seed: optical finder, score: 1.0, marks: true, grade: 0.33}
  set up cd: {source: text, seed: set up cd, score: 1.0, marks: true, grade: 0.33}
  rca: {source: text, seed: rca, score: 1.0, marks: true, grade: 0.12}
  tank: {source: text, seed: tank, score: 1.0, marks: true, grade: 0.17}
  processing algorithms: {source: text, seed: processing algorithms, score: 1.0, marks: true, grade: 0.33}
  caribbean: {source: text, seed: caribbean, score: 1.0, marks: true, grade: 0.17}
  out jack: {source: text, seed: out jack, score: 1.0, marks: true, grade: 0.17}
  coverage: {source: text, seed: coverage, score: 1.0, marks: true, grade: 0.33}
  lexar 256: {source: text, seed: lexar 256, score: 1.0, marks: true, grade: 0.17}
  ripper-du-jour: {source: text, seed: ripper-du-jour, score: 1.0, marks: true, grade: 0.17}
  file names: {source: text, seed: file names, score: 1.0, marks: true, grade: 0.1}
  album names: {source: text, seed: album names, score: 1.0, marks: true, grade: 0.12}
  source cd: {source: text, seed: source cd, score: 1.0, marks: true, grade: 0.33}
  poly-graphic megatones: {source: text, seed: poly-graphic megatones, score: 1.0, marks: true, grade: 0.17}
  microsoft jet database engine: {source: text, seed: microsoft jet database engine, score: 1.0, marks: true, grade: 0.33}
  ms website: {source: text, seed: ms website, score: 1.0, marks: true, grade: 0.17}
  deck: {source: text, seed: deck, score: 1.0, marks: true, grade: 0.33}
  dis: {source: text, seed: dis, score: 1.0, marks: true, grade: 0.17}
  pim: {source: text, seed: pim, score: 1.0, marks: true, grade: 0.33}
  personal information manager: {source: text, seed: personal information manager, score: 1.0, marks: true, grade: 0.33}
  organizer: {source: text, seed: organizer, score: 1.0, marks: true, grade: 0.12}
  digital version: {source: text, seed: digital version, score: 1.0, marks: true, grade: 0.17}
  rewind: {source: text, seed: rewind, score: 1.0, marks: true, grade: 0.33}
  firewire plug: {source: text, seed: firewire plug, score: 1.0, marks: true, grade: 0.33}
  m3u: {source: text, seed: m3u, score: 1.0, marks: true, grade: 0.17}
  nikon view: {source: text, seed: nikon view, score: 1.0, marks: true, grade: 0.33}
  images meta-data: {source: text, seed: images meta-data, score: 1.0, marks: true, grade: 0.17}
  flip switch: {source: text, seed: flip switch, score: 1.0, marks: true, grade: 0.33}
  red light: {source: text, seed: red light, score: 1.0, marks: true, grade: 0.17}
  film point: {source: text, seed: film point, score: 1.0, marks: true, grade: 0.17}
  transfering: {source: text, seed: transfering, score: 1.0, marks: true, grade: 0.25}
  mpeg2 format: {source: text, seed: mpeg2 format, score: 1.0, marks: true, grade: 0.33}
  vob files: {source: text, seed: vob files, score: 1.0, marks: true, grade: 0.33}
  ripper: {source: text, seed: ripper, score: 1.0, marks: true, grade: 0.17}
  60gb: {source: text, seed: 60gb, score: 1.0, marks: true, grade: 0.17}
  ac3: {source: text, seed: ac3, score: 1.0, marks: true, grade: 0.33}
  trial song: {source: text, seed: trial song, score: 1.0, marks: true, grade: 0.17}
  focuses: {source: text, seed: focuses, score: 1.0, marks: true, grade: 0.17}
  winxp: {source: text, seed: winxp, score: 1.0, marks: true, grade: 0.17}
  cage: {source: text, seed: cage, score: 1.0, marks: true, grade: 0.17}
  8mb cards: {source: text, seed: 8mb cards, score: 1.0, marks: true, grade: 0.33}
  whistles: {source: text, seed: whistles, score: 1.0, marks: true, grade: 0.2}
  gprs option: {source: text, seed: gprs option, score: 1.0, marks: true, grade: 0.33}
  internet access: {source: text, seed: internet access, score: 1.0, marks: true, grade: 0.33}
  transfer process: {source: text, seed: transfer process, score: 1.0, marks: true, grade: 0.33}
  ergonomics: {source: text, seed: ergonomics, score: 1.0, marks: true, grade: 0.33}
  shutter delay: {source: text, seed: shutter delay, score: 1.0, marks: true, grade: 0.33}
  inbuilt manufacturing: {source: text, seed: inbuilt manufacturing, score: 1.0, marks: true, grade: 0.17}
  viewing hole: {source: text, seed: viewing hole, score: 1.0, marks: true, grade: 0.33}
  face: {source: english_edges_partial, seed: phone, score: 0.433, marks: true, path: [phone, ear, face], grade: 0.1}
  transfer rate: {source: text, seed: transfer rate, score: 1.0, marks: true, grade: 0.17}
  eos based: {source: text, seed: eos based, score: 1.0, marks: true, grade: 0.33}
  attendant shadows: {source: text, seed: attendant shadows, score: 1.0, marks: true, grade: 0.33}
  supplier: {source: text, seed: supplier, score: 1.0, marks: true, grade: 0.17}
  led: {source: text, seed: led, score: 1.0, marks: true, grade: 0.33}
  murals: {source: text, seed: murals, score: 1.0, marks: true, grade: 0.17}
  song list: {source: text, seed: song list, score: 1.0, marks: true, grade: 0.17}
  ailing: {source: text, seed: ailing, score: 1.0, marks: true, grade: 0.33}
  front door: {source: text, seed: front door, score: 1.0, marks: true, grade: 0.33}
  shooting: {source: text, seed: shooting, score: 1.0, marks: true, grade: 0.12}
  image processing: {source: text, seed: image processing, score: 1.0, marks: true, grade: 0.33}
  audio interference: {source: text, seed: audio interference, score: 1.0, marks: true, grade: 0.33}
  documents: {source: english_edges_partial, seed: software, score: 0.425, marks: true, path: [software, platform,
      document], grade: 0.17}
  ear-piece: {source: text, seed: ear-piece, score: 1.0, marks: true, grade: 0.33}
  series: {source: text, seed: series, score: 1.0, marks: true, grade: 0.33}
  removable: {source: text, seed: removable, score: 1.0, marks: true, grade: 0.1}
  usb thumbdrive: {source: text, seed: usb thumbdrive, score: 1.0, marks: true, grade: 0.33}
  muvo nx: {source: text, seed: muvo nx, score: 1.0, marks: true, grade: 0.17}
  background hiss: {source: text, seed: background hiss, score: 1.0, marks: true, grade: 0.33}
  modem cable: {source: text, seed: modem cable, score: 1.0, marks: true, grade: 0.33}
  double-speed: {source: text, seed: double-speed, score: 1.0, marks: true, grade: 0.17}
  pitch-corrected: {source: text, seed: pitch-corrected, score: 1.0, marks: true, grade: 0.17}
  loading cds: {source: text, seed: loading cds, score: 1.0, marks: true, grade: 0.33}
  256meg card: {source: text, seed: 256meg card, score: 1.0, marks: true, grade: 0.33}
  wires: {source: text, seed: wires, score: 1.0, marks: true, grade: 0.33}
  iriver ihp: {source: text, seed: iriver ihp, score: 1.0, marks: true, grade: 0.25}
  contract renewal: {source: text, seed: contract renewal, score: 1.0, marks: true, grade: 0.17}
  alarm clock: {source: text, seed: alarm clock, score: 1.0, marks: true, grade: 0.33}
  left directional key: {source: text, seed: left directional key, score: 1.0, marks: true, grade: 0.33}
  4mp chip: {source: text, seed: 4mp chip, score: 1.0, marks: true, grade: 0.33}
  extenders: {source: text, seed: extenders, score: 1.0, marks: true, grade: 0.33}
  closeup mode: {source: text, seed: closeup mode, score: 1.0, marks: true, grade: 0.33}
  mp3 cd: {source: text, seed: mp3 cd, score: 1.0, marks: true, grade: 0.17}
  rio karma feedback: {source: text, seed: rio karma feedback, score: 1.0, marks: true, grade: 0.33}
  19mm wide-angle: {source: text, seed: 19mm wide-angle, score: 1.0, marks: true, grade: 0.17}
  wc-e 68: {source: text, seed: wc-e 68, score: 1.0, marks: true, grade: 0.17}
  plug & play: {source: text, seed: plug & play, score: 1.0, marks: true, grade: 0.17}
  recording: {source: english_edges_partial, seed: songs, score: 0.433, marks: true, path: [songs, recording], grade: 0.1}
  wap " capability: {source: text, seed: wap " capability, score: 1.0, marks: true, grade: 0.17}
  belt clip: {source: text, seed: belt clip, score: 1.0, marks: true, grade: 0.33}
  chrome: {source: text, seed: chrome, score: 1.0, marks: true, grade: 0.33}
  mirrors: {source: text, seed: mirrors, score: 1.0, marks: true, grade: 0.2}
  search funtion: {source: text, seed: search funtion, score: 1.0, marks: true, grade: 0.17}
  hotkey shortcut: {source: text, seed: hotkey shortcut, score: 1.0, marks: true, grade: 0.33}
  musical alarm: {source: text, seed: musical alarm, score: 1.0, marks: true, grade: 0.17}
  track listing: {source: text, seed: track listing, score: 1.0, marks: true, grade: 0.12}
  video files: {source: text, seed: video files, score: 1.0, marks: true, grade: 0.17}
  leica minilux: {source: text, seed: leica minilux, score: 1.0, marks: true, grade: 0.33}
  digital point-and-shoot: {source: text, seed: digital point-and-shoot, score: 1.0, marks: true, grade: 0.17}
  outdoor pictures: {source: text, seed: outdoor pictures, score: 1.0, marks: true, grade: 0.17}
  custom eq: {source: text, seed: custom eq, score: 1.0, marks: true, grade: 0.33}
  band eq: {source: text, seed: band eq, score: 1.0, marks: true, grade: 0.17}
  redwood forests: {source: text, seed: redwood forests, score: 1.0, marks: true, grade: 0.17}
  macro-focussing: {source: text, seed: macro-focussing, score: 1.0, marks: true, grade: 0.17}
  trilliums: {source: text, seed: trilliums, score: 1.0, marks: true, grade: 0.17}
  flowers: {source: text, seed: flowers, score: 1.0, marks: true, grade: 0.17}
  bloom: {source: text, seed: bloom, score: 1.0, marks: true, grade: 0.17}
  digital elphs: {source: text, seed: digital elphs, score: 1.0, marks: true, grade: 0.33}
  gracenotes: {source: text, seed: gracenotes, score: 1.0, marks: true, grade: 0.17}
  genre listings: {source: text, seed: genre listings, score: 1.0, marks: true, grade: 0.17}
  flexibility: {source: text, seed: flexibility, score: 1.0, marks: true, grade: 0.2}
  automation: {source: english_edges_partial, seed: software, score: 0.519, marks: true, path: [software, computer,
      automation], grade: 0.33}
  snapping: {source: text, seed: snapping, score: 1.0, marks: true, grade: 0.33}
  affordability: {source: text, seed: affordability, score: 1.0, marks: true, grade: 0.33}
  instuctions: {source: text, seed: instuctions, score: 1.0, marks: true, grade: 0.33}
  bach: {source: text, seed: bach, score: 1.0, marks: true, grade: 0.17}
  subnotebook: {source: text, seed: subnotebook, score: 1.0, marks: true, grade: 0.17}
  commutes: {source: text, seed: commutes, score: 1.0, marks: true, grade: 0.17}
  external noise: {source: text, seed: external noise, score: 1.0, marks: true, grade: 0.17}
  visceral: {source: text, seed: visceral, score: 1.0, marks: true, grade: 0.17}
  web browsing: {source: text, seed: web browsing, score: 1.0, marks: true, grade: 0.33}
  metal face plate: {source: text, seed: metal face plate, score: 1.0, marks: true, grade: 0.17}
  shakes: {source: text, seed: shakes, score: 1.0, marks: true, grade: 0.2}
  face plate: {source: text, seed: face plate, score: 1.0, marks: true, grade: 0.33}
  anser: {source: text, seed: anser, score: 1.0, marks: true, grade: 0.17}
  composite video output: {source: text, seed: composite video output, score: 1.0, marks: true, grade: 0.33}
  analog audio signals: {source: text, seed: analog audio signals, score: 1.0, marks: true, grade: 0.33}
  progressive scan mode: {source: text, seed: progressive scan mode, score: 1.0, marks: true, grade: 0.33}
  billing zip code: {source: text, seed: billing zip code, score: 1.0, marks: true, grade: 0.17}
  wap: {source: text, seed: wap, score: 1.0, marks: true, grade: 0.17}
  gprs: {source: text, seed: gprs, score: 1.0, marks: true, grade: 0.25}
  weighs: {source: text, seed: weighs, score: 1.0, marks: true, grade: 0.25}
  song transfers: {source: text, seed: song transfers, score: 1.0, marks: true, grade: 0.33}
  ringer option: {source: text, seed: ringer option, score: 1.0, marks: true, grade: 0.33}
  archos jukebox recorder: {source: text, seed: archos jukebox recorder, score: 1.0, marks: true, grade: 0.25}
  palm: {source: text, seed: palm, score: 1.0, marks: true, grade: 0.12}
  customize: {source: text, seed: customize, score: 1.0, marks: true, grade: 0.1}
  tiff format: {source: text, seed: tiff format, score: 1.0, marks: true, grade: 0.33}
  mms technology: {source: text, seed: mms technology, score: 1.0, marks: true, grade: 0.33}
  bones: {source: text, seed: bones, score: 1.0, marks: true, grade: 0.17}
  labor: {source: text, seed: labor, score: 1.0, marks: true, grade: 0.17}
  tray: {source: text, seed: tray, score: 1.0, marks: true, grade: 0.33}
  factory: {source: english_edges_partial, seed: phone, score: 0.422, marks: true, path: [phone, making, factory],
    grade: 0.1}
  offsets: {source: text, seed: offsets, score: 1.0, marks: true, grade: 0.12}
  data kit: {source: text, seed: data kit, score: 1.0, marks: true, grade: 0.33}
  hot shoe: {source: text, seed: hot shoe, score: 1.0, marks: true, grade: 0.12}
  ct-4: {source: text, seed: ct-4, score: 1.0, marks: true, grade: 0.17}
  10 day: {source: text, seed: 10 day, score: 1.0, marks: true, grade: 0.12}
  tri-band gsm850 phones: {source: text, seed: tri-band gsm850 phones, score: 1.0, marks: true, grade: 0.33}
  gsm900 band: {source: text, seed: gsm900 band, score: 1.0, marks: true, grade: 0.33}
  cavity: {source: text, seed: cavity, score: 1.0, marks: true, grade: 0.33}
  512mb cards: {source: text, seed: 512mb cards, score: 1.0, marks: true, grade: 0.33}
  audio aspects: {source: text, seed: audio aspects, score: 1.0, marks: true, grade: 0.33}
  connection methods: {source: text, seed: connection methods, score: 1.0, marks: true, grade: 0.17}
  data transfers: {source: text, seed: data transfers, score: 1.0, marks: true, grade: 0.33}
  video card: {source: text, seed: video card, score: 1.0, marks: true, grade: 0.33}
  specs: {source: text, seed: specs, score: 1.0, marks: true, grade: 0.33}
  forums: {source: text, seed: forums, score: 1.0, marks: true, grade: 0.17}
  durability: {source: text, seed: durability, score: 1.0, marks: true, grade: 0.33}
  viking cf cards: {source: text, seed: viking cf cards, score: 1.0, marks: true, grade: 0.33}
  spare: {source: text, seed: spare, score: 1.0, marks: true, grade: 0.1}
  included earpiece: {source: text, seed: included earpiece, score: 1.0, marks: true, grade: 0.33}
  mechanism: {source: text, seed: mechanism, score: 1.0, marks: true, grade: 0.33}
  base plate: {source: text, seed: base plate, score: 1.0, marks: true, grade: 0.33}
  drag-and-drop capability: {source: text, seed: drag-and-drop capability, score: 1.0, marks: true, grade: 0.33}
  polymorphic tones: {source: text, seed: polymorphic tones, score: 1.0, marks: true, grade: 0.17}
  clock: {source: text, seed: clock, score: 1.0, marks: true, grade: 0.33}
  data folder: {source: text, seed: data folder, score: 1.0, marks: true, grade: 0.17}
  filter: {source: text, seed: filter, score: 1.0, marks: true, grade: 0.17}
  international roaming: {source: text, seed: international roaming, score: 1.0, marks: true, grade: 0.33}
  flap: {source: text, seed: flap, score: 1.0, marks: true, grade: 0.33}
  stopaction photos: {source: text, seed: stopaction photos, score: 1.0, marks: true, grade: 0.33}
  cf: {source: text, seed: cf, score: 1.0, marks: true, grade: 0.12}
  classifications: {source: text, seed: classifications, score: 1.0, marks: true, grade: 0.12}
  bookmarks: {source: text, seed: bookmarks, score: 1.0, marks: true, grade: 0.12}
  tapes: {source: text, seed: tapes, score: 1.0, marks: true, grade: 0.17}
  screensaver: {source: text, seed: screensaver, score: 1.0, marks: true, grade: 0.33}
  stop clock: {source: text, seed: stop clock, score: 1.0, marks: true, grade: 0.33}
  pixel: {source: text, seed: pixel, score: 1.0, marks: true, grade: 0.12}
  combos: {source: text, seed: combos, score: 1.0, marks: true, grade: 0.17}
  auto: {source: text, seed: auto, score: 1.0, marks: true, grade: 0.33}
  scene " mode: {source: text, seed: scene " mode, score: 1.0, marks: true, grade: 0.33}
  landscape: {source: text, seed: landscape, score: 1.0, marks: true, grade: 0.33}
  beach / snow: {source: text, seed: beach / snow, score: 1.0, marks: true, grade: 0.33}
  sunset: {source: text, seed: sunset, score: 1.0, marks: true, grade: 0.17}
  audio peripheral business: {source: text, seed: audio peripheral business, score: 1.0, marks: true, grade: 0.17}
  boot: {source: text, seed: boot, score: 1.0, marks: true, grade: 0.33}
  thusfar: {source: text, seed: thusfar, score: 1.0, marks: true, grade: 0.17}
  ms outlook: {source: text, seed: ms outlook, score: 1.0, marks: true, grade: 0.17}
  lotus notes: {source: text, seed: lotus notes, score: 1.0, marks: true, grade: 0.17}
  creative audigy 2 soundcard: {source: text, seed: creative audigy 2 soundcard, score: 1.0, marks: true, grade: 0.33}
  connector: {source: text, seed: connector, score: 1.0, marks: true, grade: 0.17}
  charging system: {source: text, seed: charging system, score: 1.0, marks: true, grade: 0.33}
  audio bookmarks: {source: text, seed: audio bookmarks, score: 1.0, marks: true, grade: 0.33}
  bracket: {source: text, seed: bracket, score: 1.0, marks: true, grade: 0.33}
  polyphonic: {source: text, seed: polyphonic, score: 1.0, marks: true, grade: 0.17}
  downloading pictures: {source: text, seed: downloading pictures, score: 1.0, marks: true, grade: 0.17}
  action shots: {source: text, seed: action shots, score: 1.0, marks: true, grade: 0.17}
  nikon 28mm filter set: {source: text, seed: nikon 28mm filter set, score: 1.0, marks: true, grade: 0.33}
  data cable: {source: text, seed: data cable, score: 1.0, marks: true, grade: 0.33}
  cf type ii: {source: text, seed: cf type ii, score: 1.0, marks: true, grade: 0.33}
  backlight on: {source: text, seed: backlight on, score: 1.0, marks: true, grade: 0.33}
  pitched rings: {source: text, seed: pitched rings, score: 1.0, marks: true, grade: 0.33}
  firewire cards: {source: text, seed: firewire cards, score: 1.0, marks: true, grade: 0.33}
  ring tones: {source: text, seed: ring tones, score: 1.0, marks: true, grade: 0.33}
  light auto-correction: {source: text, seed: light auto-correction, score: 1.0, marks: true, grade: 0.33}
  season 1: {source: text, seed: season 1, score: 1.0, marks: true, grade: 0.33}
  season 2: {source: text, seed: season 2, score: 1.0, marks: true, grade: 0.17}
  uv filter: {source: text, seed: uv filter, score: 1.0, marks: true, grade: 0.33}
  wrist strap: {source: text, seed: wrist strap, score: 1.0, marks: true, grade: 0.33}
  neck strap: {source: text, seed: neck strap, score: 1.0, marks: true, grade: 0.33}
  cd wallet: {source: text, seed: cd wallet, score: 1.0, marks: true, grade: 0.17}
  rca jukebox: {source: text, seed: rca jukebox, score: 1.0, marks: true, grade: 0.33}
  gig jukebox recorder: {source: text, seed: gig jukebox recorder, score: 1.0, marks: true, grade: 0.33}
  database collection: {source: text, seed: database collection, score: 1.0, marks: true, grade: 0.33}
  shutter sync: {source: text, seed: shutter sync, score: 1.0, marks: true, grade: 0.33}
  tiff images: {source: text, seed: tiff images, score: 1.0, marks: true, grade: 0.33}
  auto-sync: {source: text, seed: auto-sync, score: 1.0, marks: true, grade: 0.33}
  20gb: {source: text, seed: 20gb, score: 1.0, marks: true, grade: 0.12}
  age: {source: text, seed: age, score: 1.0, marks: true, grade: 0.12}
  accessibility: {source: text, seed: accessibility, score: 1.0, marks: true, grade: 0.17}
  pc compatibility: {source: text, seed: pc compatibility, score: 1.0, marks: true, grade: 0.17}
  ringer: {source: english_edges_partial, seed: phone, score: 0.478, marks: true, path: [phone, ringer], grade: 0.33}
  splitter: {source: text, seed: splitter, score: 1.0, marks: true, grade: 0.17}
  plus points: {source: text, seed: plus points, score: 1.0, marks: true, grade: 0.17}
  handset: {source: english_edges_partial, seed: phone, score: 0.601, marks: true, path: [phone, telephone, handset],
    grade: 0.33}
  practices: {source: text, seed: practices, score: 1.0, marks: true, grade: 0.17}
  resellers: {source: text, seed: resellers, score: 1.0, marks: true, grade: 0.17}
  phone book: {source: english_edges_partial, seed: phone, score: 0.515, marks: true, path: [phone, number, phone
        book], grade: 0.25}
  included charger: {source: text, seed: included charger, score: 1.0, marks: true, grade: 0.33}
  juice: {source: text, seed: juice, score: 1.0, marks: true, grade: 0.17}
  notmad explorer: {source: text, seed: notmad explorer, score: 1.0, marks: true, grade: 0.2}
  manager: {source: english_edges_partial, seed: player, score: 0.41, marks: true, path: [player, team, manager],
    grade: 0.25}
  form factore: {source: text, seed: form factore, score: 1.0, marks: true, grade: 0.33}
  play lists: {source: text, seed: play lists, score: 1.0, marks: true, grade: 0.17}
  compilation cd: {source: text, seed: compilation cd, score: 1.0, marks: true, grade: 0.33}
  t-mobile family plan: {source: text, seed: t-mobile family plan, score: 1.0, marks: true, grade: 0.17}
  wap browser: {source: text, seed: wap browser, score: 1.0, marks: true, grade: 0.17}
  sepia: {source: text, seed: sepia, score: 1.0, marks: true, grade: 0.33}
  saturation: {source: text, seed: saturation, score: 1.0, marks: true, grade: 0.33}
  mm headset jack: {source: text, seed: mm headset jack, score: 1.0, marks: true, grade: 0.33}
  recored: {source: text, seed: recored, score: 1.0, marks: true, grade: 0.33}
  shadows: {source: text, seed: shadows, score: 1.0, marks: true, grade: 0.33}
  ceiling: {source: text, seed: ceiling, score: 1.0, marks: true, grade: 0.17}
  extension: {source: text, seed: extension, score: 1.0, marks: true, grade: 0.17}
  cut-outs: {source: text, seed: cut-outs, score: 1.0, marks: true, grade: 0.12}
  bass: {source: english_edges_partial, seed: songs, score: 0.505, marks: true, path: [songs, music, bass], grade: 0.25}
  included eax support: {source: text, seed: included eax support, score: 1.0, marks: true, grade: 0.33}
  extension cord connected: {source: text, seed: extension cord connected, score: 1.0, marks: true, grade: 0.33}
  60 ct-4: {source: text, seed: 60 ct-4, score: 1.0, marks: true, grade: 0.2}
  market share: {source: text, seed: market share, score: 1.0, marks: true, grade: 0.33}
  standby: {source: text, seed: standby, score: 1.0, marks: true, grade: 0.33}
  listing process: {source: text, seed: listing process, score: 1.0, marks: true, grade: 0.17}
  amg: {source: text, seed: amg, score: 1.0, marks: true, grade: 0.33}
  listings: {source: text, seed: listings, score: 1.0, marks: true, grade: 0.17}
  filing system: {source: text, seed: filing system, score: 1.0, marks: true, grade: 0.33}
  chrome casing: {source: text, seed: chrome casing, score: 1.0, marks: true, grade: 0.33}
  symphony orchestra: {source: text, seed: symphony orchestra, score: 1.0, marks: true, grade: 0.33}
  orchestra: {source: text, seed: orchestra, score: 1.0, marks: true, grade: 0.33}
  cd title: {source: text, seed: cd title, score: 1.0, marks: true, grade: 0.33}
  optical cable: {source: text, seed: optical cable, score: 1.0, marks: true, grade: 0.33}
  coax cable: {source: text, seed: coax cable, score: 1.0, marks: true, grade: 0.33}
  rebate form: {source: text, seed: rebate form, score: 1.0, marks: true, grade: 0.17}
  persona: {source: text, seed: persona, score: 1.0, marks: true, grade: 0.17}
  language selection: {source: text, seed: language selection, score: 1.0, marks: true, grade: 0.17}
  track info: {source: text, seed: track info, score: 1.0, marks: true, grade: 0.17}
  fields: {source: english_edges_partial, seed: camera, score: 0.426, marks: true, path: [camera, canon, field],
    grade: 0.12}
  drawer: {source: text, seed: drawer, score: 1.0, marks: true, grade: 0.17}
  divx: {source: text, seed: divx, score: 1.0, marks: true, grade: 0.33}
  camper: {source: text, seed: camper, score: 1.0, marks: true, grade: 0.17}
  adjustability: {source: text, seed: adjustability, score: 1.0, marks: true, grade: 0.17}
  slots: {source: text, seed: slots, score: 1.0, marks: true, grade: 0.33}
  photo show capability: {source: text, seed: photo show capability, score: 1.0, marks: true, grade: 0.33}
  back-ups: {source: text, seed: back-ups, score: 1.0, marks: true, grade: 0.1}
  stainless steel heft: {source: text, seed: stainless steel heft, score: 1.0, marks: true, grade: 0.33}
  engineering profession: {source: text, seed: engineering profession, score: 1.0, marks: true, grade: 0.17}
  board: {source: english_edges_partial, seed: player, score: 0.428, marks: true, path: [player, game, board], grade: 0.17}
  auto-debit: {source: text, seed: auto-debit, score: 1.0, marks: true, grade: 0.17}
  dim lit: {source: text, seed: dim lit, score: 1.0, marks: true, grade: 0.17}
  mhz: {source: text, seed: mhz, score: 1.0, marks: true, grade: 0.17}
  pentium 4: {source: text, seed: pentium 4, score: 1.0, marks: true, grade: 0.25}
  jog dial: {source: text, seed: jog dial, score: 1.0, marks: true, grade: 0.33}
  video formats: {source: text, seed: video formats, score: 1.0, marks: true, grade: 0.33}
  cvds: {source: text, seed: cvds, score: 1.0, marks: true, grade: 0.33}
  adapter unit: {source: text, seed: adapter unit, score: 1.0, marks: true, grade: 0.33}
  cassette deck: {source: text, seed: cassette deck, score: 1.0, marks: true, grade: 0.33}
  wma formatted songs: {source: text, seed: wma formatted songs, score: 1.0, marks: true, grade: 0.17}
  supports only: {source: text, seed: supports only, score: 1.0, marks: true, grade: 0.17}
  256 mb card: {source: text, seed: 256 mb card, score: 1.0, marks: true, grade: 0.33}
  usb card reader: {source: text, seed: usb card reader, score: 1.0, marks: true, grade: 0.33}
  included earbuds: {source: text, seed: included earbuds, score: 1.0, marks: true, grade: 0.33}
  preview: {source: english_edges_partial, seed: pictures, score: 0.413, marks: true, path: [pictures, movie, previews],
    grade: 0.25}
  organize: {source: text, seed: organize, score: 1.0, marks: true, grade: 0.1}
  viewing: {source: english_edges_partial, seed: pictures, score: 0.467, marks: true, path: [pictures, movie, viewing],
    grade: 0.17}
  cassette adapter: {source: text, seed: cassette adapter, score: 1.0, marks: true, grade: 0.33}
  35mm film: {source: text, seed: 35mm film, score: 1.0, marks: true, grade: 0.33}
  film speed: {source: text, seed: film speed, score: 1.0, marks: true, grade: 0.33}
  wma format: {source: text, seed: wma format, score: 1.0, marks: true, grade: 0.17}
  home theater system: {source: text, seed: home theater system, score: 1.0, marks: true, grade: 0.33}
  talkers: {source: text, seed: talkers, score: 1.0, marks: true, grade: 0.17}
  photo-enthusiast: {source: text, seed: photo-enthusiast, score: 1.0, marks: true, grade: 0.17}
  vcd / svcd formats: {source: text, seed: vcd / svcd formats, score: 1.0, marks: true, grade: 0.33}
  instruction booklet: {source: text, seed: instruction booklet, score: 1.0, marks: true, grade: 0.33}
  network: {source: text, seed: network, score: 1.0, marks: true, grade: 0.2}
  avi files: {source: text, seed: avi files, score: 1.0, marks: true, grade: 0.17}
  phone line: {source: text, seed: phone line, score: 1.0, marks: true, grade: 0.33}
  dial: {source: english_edges_partial, seed: phone, score: 0.575, marks: true, path: [phone, call, dial], grade: 0.12}
  shutter priority: {source: text, seed: shutter priority, score: 1.0, marks: true, grade: 0.33}
  aperture priority: {source: text, seed: aperture priority, score: 1.0, marks: true, grade: 0.33}
  of speakers: {source: text, seed: of speakers, score: 1.0, marks: true, grade: 0.33}
  wireless transmitter: {source: text, seed: wireless transmitter, score: 1.0, marks: true, grade: 0.33}
  4gb: {source: text, seed: 4gb, score: 1.0, marks: true, grade: 0.17}
  measly: {source: text, seed: measly, score: 1.0, marks: true, grade: 0.17}
  telephone line: {source: english_edges_partial, seed: phone, score: 0.546, marks: true, path: [phone, call, telephone
        line], grade: 0.33}
  composite video: {source: text, seed: composite video, score: 1.0, marks: true, grade: 0.33}
  analog audio outputs: {source: text, seed: analog audio outputs, score: 1.0, marks: true, grade: 0.33}
  cd burner: {source: text, seed: cd burner, score: 1.0, marks: true, grade: 0.33}
  macro mode: {source: text, seed: macro mode, score: 1.0, marks: true, grade: 0.33}
  cingular: {source: text, seed: cingular, score: 1.0, marks: true, grade: 0.25}
  environmental audio: {source: text, seed: environmental audio, score: 1.0, marks: true, grade: 0.33}
  bit rates: {source: text, seed: bit rates, score: 1.0, marks: true, grade: 0.17}
  midi files: {source: text, seed: midi files, score: 1.0, marks: true, grade: 0.33}
  jme: {source: text, seed: jme, score: 1.0, marks: true, grade: 0.17}
  cdma tri-band: {source: text, seed: cdma tri-band, score: 1.0, marks: true, grade: 0.33}
  walkman: {source: text, seed: walkman, score: 1.0, marks: true, grade: 0.12}
  1gb ram: {source: text, seed: 1gb ram, score: 1.0, marks: true, grade: 0.33}
  lighting conditions: {source: text, seed: lighting conditions, score: 1.0, marks: true, grade: 0.17}
  automatic " sync: {source: text, seed: automatic " sync, score: 1.0, marks: true, grade: 0.17}
  downloadable: {source: text, seed: downloadable, score: 1.0, marks: true, grade: 0.12}
  ultra card: {source: text, seed: ultra card, score: 1.0, marks: true, grade: 0.33}
  play order: {source: text, seed: play order, score: 1.0, marks: true, grade: 0.17}
  play play: {source: text, seed: play play, score: 1.0, marks: true, grade: 0.17}
  voice: {source: english_edges_partial, seed: phone, score: 0.463, marks: true, path: [phone, voice], grade: 0.33}
  mp3 tags: {source: text, seed: mp3 tags, score: 1.0, marks: true, grade: 0.25}
  visa: {source: text, seed: visa, score: 1.0, marks: true, grade: 0.17}
  champagne finish: {source: text, seed: champagne finish, score: 1.0, marks: true, grade: 0.33}
  canon speedlite 420: {source: text, seed: canon speedlite 420, score: 1.0, marks: true, grade: 0.33}
  bill: {source: text, seed: bill, score: 1.0, marks: true, grade: 0.33}
  nomad 's: {source: text, seed: nomad 's, score: 1.0, marks: true, grade: 0.1}
  progressive scan option: {source: text, seed: progressive scan option, score: 1.0, marks: true, grade: 0.33}
  candles: {source: text, seed: candles, score: 1.0, marks: true, grade: 0.12}
  win: {source: text, seed: win, score: 1.0, marks: true, grade: 0.17}
  indoor pictures: {source: text, seed: indoor pictures, score: 1.0, marks: true, grade: 0.25}
  tabbed: {source: text, seed: tabbed, score: 1.0, marks: true, grade: 0.33}
  voucher: {source: text, seed: voucher, score: 1.0, marks: true, grade: 0.17}
  gprs connection: {source: text, seed: gprs connection, score: 1.0, marks: true, grade: 0.33}
  t-zones applications: {source: text, seed: t-zones applications, score: 1.0, marks: true, grade: 0.33}
  4mb: {source: text, seed: 4mb, score: 1.0, marks: true, grade: 0.17}
  charging unit: {source: text, seed: charging unit, score: 1.0, marks: true, grade: 0.33}
  dial on: {source: text, seed: dial on, score: 1.0, marks: true, grade: 0.33}
  wide-angle: {source: text, seed: wide-angle, score: 1.0, marks: true, grade: 0.2}
  cd-r: {source: text, seed: cd-r, score: 1.0, marks: true, grade: 0.17}
  palm tungsten e: {source: text, seed: palm tungsten e, score: 1.0, marks: true, grade: 0.33}
  rolls: {source: text, seed: rolls, score: 1.0, marks: true, grade: 0.17}
  keepers: {source: text, seed: keepers, score: 1.0, marks: true, grade: 0.33}
  stock tracking app built: {source: text, seed: stock tracking app built, score: 1.0, marks: true, grade: 0.33}
  metrics: {source: text, seed: metrics, score: 1.0, marks: true, grade: 0.17}
  currency: {source: text, seed: currency, score: 1.0, marks: true, grade: 0.17}
  12-month: {source: text, seed: 12-month, score: 1.0, marks: true, grade: 0.33}
  focusing system: {source: text, seed: focusing system, score: 1.0, marks: true, grade: 0.33}
  customization: {source: text, seed: customization, score: 1.0, marks: true, grade: 0.33}
  dock: {source: text, seed: dock, score: 1.0, marks: true, grade: 0.33}
  pressure: {source: text, seed: pressure, score: 1.0, marks: true, grade: 0.12}
  haze: {source: text, seed: haze, score: 1.0, marks: true, grade: 0.33}
  csd: {source: text, seed: csd, score: 1.0, marks: true, grade: 0.17}
  intel: {source: text, seed: intel, score: 1.0, marks: true, grade: 0.33}
  letterbox: {source: text, seed: letterbox, score: 1.0, marks: true, grade: 0.33}
  jack: {source: english_edges_partial, seed: player, score: 0.429, marks: true, path: [player, pitcher, jack],
    grade: 0.17}
  processing raw images: {source: text, seed: processing raw images, score: 1.0, marks: true, grade: 0.33}
  raw image mode: {source: text, seed: raw image mode, score: 1.0, marks: true, grade: 0.33}
  32 mbyte cf: {source: text, seed: 32 mbyte cf, score: 1.0, marks: true, grade: 0.33}
  512 mbyte cf: {source: text, seed: 512 mbyte cf, score: 1.0, marks: true, grade: 0.17}
  128mb card: {source: text, seed: 128mb card, score: 1.0, marks: true, grade: 0.25}
  pics 1024-1280: {source: text, seed: pics 1024-1280, score: 1.0, marks: true, grade: 0.17}
  srs-a: {source: text, seed: srs-a, score: 1.0, marks: true, grade: 0.17}
  202 powered speakers: {source: text, seed: 202 powered speakers, score: 1.0, marks: true, grade: 0.33}
  soundblaster card: {source: text, seed: soundblaster card, score: 1.0, marks: true, grade: 0.33}
  latch: {source: text, seed: latch, score: 1.0, marks: true, grade: 0.33}
  cabinet: {source: text, seed: cabinet, score: 1.0, marks: true, grade: 0.17}
  slim form-factor: {source: text, seed: slim form-factor, score: 1.0, marks: true, grade: 0.17}
  mirror-like: {source: text, seed: mirror-like, score: 1.0, marks: true, grade: 0.33}
  featured: {source: text, seed: featured, score: 1.0, marks: true, grade: 0.12}
  kingston 512mb cf: {source: text, seed: kingston 512mb cf, score: 1.0, marks: true, grade: 0.33}
  advertising: {source: text, seed: advertising, score: 1.0, marks: true, grade: 0.17}
  fit title: {source: text, seed: fit title, score: 1.0, marks: true, grade: 0.17}
  custom: {source: text, seed: custom, score: 1.0, marks: true, grade: 0.12}
  optical out: {source: text, seed: optical out, score: 1.0, marks: true, grade: 0.33}
  remixes: {source: text, seed: remixes, score: 1.0, marks: true, grade: 0.17}
  year " field: {source: text, seed: year " field, score: 1.0, marks: true, grade: 0.33}
  resources: {source: text, seed: resources, score: 1.0, marks: true, grade: 0.17}
  t-mobile plans: {source: text, seed: t-mobile plans, score: 1.0, marks: true, grade: 0.33}
  daylight pictures: {source: text, seed: daylight pictures, score: 1.0, marks: true, grade: 0.33}
  eq options: {source: text, seed: eq options, score: 1.0, marks: true, grade: 0.33}
  autofocussing: {source: text, seed: autofocussing, score: 1.0, marks: true, grade: 0.12}
  mp3 encoding: {source: text, seed: mp3 encoding, score: 1.0, marks: true, grade: 0.33}
  diopter adjustment dial: {source: text, seed: diopter adjustment dial, score: 1.0, marks: true, grade: 0.33}
  diopter adjustment: {source: text, seed: diopter adjustment, score: 1.0, marks: true, grade: 0.33}
  objects: {source: english_edges_partial, seed: player, score: 0.435, marks: true, path: [player, person, object],
    grade: 0.33}
  usb recharging: {source: text, seed: usb recharging, score: 1.0, marks: true, grade: 0.33}
  kodak processing: {source: text, seed: kodak processing, score: 1.0, marks: true, grade: 0.17}
  brightness: {source: text, seed: brightness, score: 1.0, marks: true, grade: 0.17}
  knockoff charger: {source: text, seed: knockoff charger, score: 1.0, marks: true, grade: 0.33}
  units equalizer: {source: text, seed: units equalizer, score: 1.0, marks: true, grade: 0.33}
  plug-in: {source: text, seed: plug-in, score: 1.0, marks: true, grade: 0.12}
  audio sync: {source: text, seed: audio sync, score: 1.0, marks: true, grade: 0.33}
  one-click synchronization: {source: text, seed: one-click synchronization, score: 1.0, marks: true, grade: 0.17}
  audio on video: {source: text, seed: audio on video, score: 1.0, marks: true, grade: 0.33}
  paperweight: {source: text, seed: paperweight, score: 1.0, marks: true, grade: 0.17}
  metering options: {source: text, seed: metering options, score: 1.0, marks: true, grade: 0.17}
  green backlight: {source: text, seed: green backlight, score: 1.0, marks: true, grade: 0.33}
  1-touch dialing: {source: text, seed: 1-touch dialing, score: 1.0, marks: true, grade: 0.33}
  positions: {source: english_edges_partial, seed: player, score: 0.415, marks: true, path: [player, pitcher, position],
    grade: 0.1}
  t-mobile coverage: {source: text, seed: t-mobile coverage, score: 1.0, marks: true, grade: 0.17}
  air circulation: {source: text, seed: air circulation, score: 1.0, marks: true, grade: 0.33}
  wildlife photos: {source: text, seed: wildlife photos, score: 1.0, marks: true, grade: 0.17}
  plastic toy: {source: text, seed: plastic toy, score: 1.0, marks: true, grade: 0.17}
  customization options: {source: text, seed: customization options, score: 1.0, marks: true, grade: 0.33}
  dsc-p: {source: text, seed: dsc-p, score: 1.0, marks: true, grade: 0.17}
  dogs: {source: english_edges_partial, seed: player, score: 0.44, marks: true, path: [player, person, dog], grade: 0.12}
  included transfer cable: {source: text, seed: included transfer cable, score: 1.0, marks: true, grade: 0.33}
  cd ripping to mp3: {source: text, seed: cd ripping to mp3, score: 1.0, marks: true, grade: 0.33}
  audio books: {source: text, seed: audio books, score: 1.0, marks: true, grade: 0.33}
  appliance: {source: text, seed: appliance, score: 1.0, marks: true, grade: 0.17}
  contructed: {source: text, seed: contructed, score: 1.0, marks: true, grade: 0.17}
  elph line: {source: text, seed: elph line, score: 1.0, marks: true, grade: 0.17}
  calendar: {source: text, seed: calendar, score: 1.0, marks: true, grade: 0.25}
  outlook calendar: {source: text, seed: outlook calendar, score: 1.0, marks: true, grade: 0.33}
  raw mpeg2: {source: text, seed: raw mpeg2, score: 1.0, marks: true, grade: 0.17}
  mpeg1 videos: {source: text, seed: mpeg1 videos, score: 1.0, marks: true, grade: 0.33}
  aiff: {source: text, seed: aiff, score: 1.0, marks: true, grade: 0.33}
  polyphonic ringing tones: {source: text, seed: polyphonic ringing tones, score: 1.0, marks: true, grade: 0.33}
  eax on: {source: text, seed: eax on, score: 1.0, marks: true, grade: 0.17}
  variations: {source: text, seed: variations, score: 1.0, marks: true, grade: 0.12}
  slim: {source: text, seed: slim, score: 1.0, marks: true, grade: 0.25}
  voice recording: {source: text, seed: voice recording, score: 1.0, marks: true, grade: 0.33}
  mpeg files stored on: {source: text, seed: mpeg files stored on, score: 1.0, marks: true, grade: 0.17}
  included leather pouch: {source: text, seed: included leather pouch, score: 1.0, marks: true, grade: 0.33}
  audio devices: {source: text, seed: audio devices, score: 1.0, marks: true, grade: 0.33}
  photobugs: {source: text, seed: photobugs, score: 1.0, marks: true, grade: 0.33}
  counter: {source: text, seed: counter, score: 1.0, marks: true, grade: 0.33}
  camerawork: {source: english_edges_partial, seed: camera, score: 0.806, marks: true, path: [camera, camerawork],
    grade: 0.51}
  webcam: {source: english_edges_partial, seed: camera, score: 0.748, marks: true, path: [camera, webcam], grade: 0.47}
  cam: {source: english_edges_partial, seed: camera, score: 0.728, marks: true, path: [camera, cam], grade: 0.46}
  cameralist: {source: english_edges_partial, seed: camera, score: 0.711, marks: true, path: [camera, cameralist],
    grade: 0.45}
  netcam: {source: english_edges_partial, seed: camera, score: 0.705, marks: true, path: [camera, webcam, netcam],
    grade: 0.44}
  camera move: {source: english_edges_partial, seed: camera, score: 0.701, marks: true, path: [camera, camera move],
    grade: 0.44}
  freeware: {source: english_edges_partial, seed: software, score: 0.683, marks: true, path: [software, freeware],
    grade: 0.66}
  ballplayer: {source: english_edges_partial, seed: player, score: 0.644, marks: true, path: [player, ballplayer],
    grade: 0.46}
  blender: {source: english_edges_partial, seed: software, score: 0.597, marks: true, path: [software, blender],
    grade: 0.58}
  shareware: {source: english_edges_partial, seed: software, score: 0.596, marks: true, path: [software, shareware],
    grade: 0.58}
  demoware: {source: english_edges_partial, seed: software, score: 0.596, marks: true, path: [software, shareware,
      demoware], grade: 0.58}
  record player: {source: english_edges_partial, seed: player, score: 0.594, marks: true, path: [player, record
        player], grade: 0.42}
  picture scene: {source: english_edges_partial, seed: camera, score: 0.594, marks: true, path: [camera, picture
        scene], grade: 0.37}
  warez: {source: english_edges_partial, seed: software, score: 0.589, marks: true, path: [software, warez], grade: 0.57}
  team: {source: english_edges_partial, seed: player, score: 0.573, marks: true, path: [player, team], grade: 0.41}
  opponent: {source: english_edges_partial, seed: player, score: 0.573, marks: true, path: [player, team, opponent],
    grade: 0.41}
  gnu: {source: english_edges_partial, seed: software, score: 0.57, marks: true, path: [software, gnu], grade: 0.55}
  picture tree: {source: english_edges_partial, seed: pictures, score: 0.566, marks: true, path: [pictures, camera,
      picture tree], grade: 0.36}
  ball: {source: english_edges_partial, seed: player, score: 0.564, marks: true, path: [player, game, ball], grade: 0.33}
  computing: {source: english_edges_partial, seed: software, score: 0.557, marks: true, path: [software, computing],
    grade: 0.54}
  audioware: {source: english_edges_partial, seed: software, score: 0.556, marks: true, path: [software, warez,
      audioware], grade: 0.54}
  playmaker: {source: english_edges_partial, seed: player, score: 0.555, marks: true, path: [player, playmaker],
    grade: 0.39}
  record scene: {source: english_edges_partial, seed: camera, score: 0.553, marks: true, path: [camera, record scene],
    grade: 0.35}
  shooter: {source: english_edges_partial, seed: player, score: 0.541, marks: true, path: [player, shooter], grade: 0.38}
  using computer: {source: english_edges_partial, seed: software, score: 0.538, marks: true, path: [software, using
        computer], grade: 0.52}
  drupal: {source: english_edges_partial, seed: software, score: 0.538, marks: true, path: [software, drupal], grade: 0.52}
  program created: {source: english_edges_partial, seed: software, score: 0.534, marks: true, path: [software, using
        computer, program created], grade: 0.52}
  unix: {source: english_edges_partial, seed: software, score: 0.523, marks: true, path: [software, unix], grade: 0.51}
  league: {source: english_edges_partial, seed: player, score: 0.52, marks: true, path: [player, team, league],
    grade: 0.37}
  playing sports: {source: english_edges_partial, seed: player, score: 0.52, marks: true, path: [player, game, playing
        sports], grade: 0.31}
  linux: {source: english_edges_partial, seed: software, score: 0.519, marks: true, path: [software, linux], grade: 0.5}
  latex: {source: english_edges_partial, seed: software, score: 0.512, marks: true, path: [software, latex], grade: 0.5}
  tex: {source: english_edges_partial, seed: software, score: 0.5, marks: true, path: [software, tex], grade: 0.48}
  eyepiece: {source: english_edges_partial, seed: camera, score: 0.499, marks: true, path: [camera, lens, eyepiece],
    grade: 0.44}
  middleware: {source: english_edges_partial, seed: software, score: 0.498, marks: true, path: [software, middleware],
    grade: 0.48}
  computer science: {source: english_edges_partial, seed: software, score: 0.497, marks: true, path: [software,
      computer science], grade: 0.48}
  golfer: {source: english_edges_partial, seed: player, score: 0.494, marks: true, path: [player, golfer], grade: 0.35}
  fielder: {source: english_edges_partial, seed: player, score: 0.49, marks: true, path: [player, ballplayer, fielder],
    grade: 0.35}
  video game: {source: english_edges_partial, seed: software, score: 0.49, marks: true, path: [software, video game],
    grade: 0.48}
  chorus: {source: english_edges_partial, seed: songs, score: 0.485, marks: true, path: [songs, sound, chorus],
    grade: 0.34}
  telescope: {source: english_edges_partial, seed: camera, score: 0.483, marks: true, path: [camera, lens, telescope],
    grade: 0.43}
  platform: {source: english_edges_partial, seed: software, score: 0.481, marks: true, path: [software, platform],
    grade: 0.47}
  techno beats: {source: english_edges_partial, seed: songs, score: 0.48, marks: true, path: [songs, sound, techno
        beats], grade: 0.34}
  simulator: {source: english_edges_partial, seed: software, score: 0.476, marks: true, path: [software, video game,
      simulator], grade: 0.46}
  tablet: {source: english_edges_partial, seed: software, score: 0.474, marks: true, path: [software, computing,
      tablet], grade: 0.46}
  actor: {source: english_edges_partial, seed: player, score: 0.472, marks: true, path: [player, actor], grade: 0.34}
  play part: {source: english_edges_partial, seed: player, score: 0.472, marks: true, path: [player, actor, play
        part], grade: 0.34}
  ubuntu: {source: english_edges_partial, seed: software, score: 0.469, marks: true, path: [software, linux, ubuntu],
    grade: 0.45}
  hockey: {source: english_edges_partial, seed: player, score: 0.468, marks: true, path: [player, hockey], grade: 0.33}
  ios: {source: english_edges_partial, seed: software, score: 0.468, marks: true, path: [software, ios], grade: 0.45}
  nagware: {source: english_edges_partial, seed: software, score: 0.468, marks: true, path: [software, shareware,
      nagware], grade: 0.45}
  grandmaster: {source: english_edges_partial, seed: player, score: 0.465, marks: true, path: [player, grandmaster],
    grade: 0.33}
  batsman: {source: english_edges_partial, seed: player, score: 0.462, marks: true, path: [player, batsman], grade: 0.33}
  hitter: {source: english_edges_partial, seed: player, score: 0.462, marks: true, path: [player, batsman, hitter],
    grade: 0.33}
  gimp: {source: english_edges_partial, seed: software, score: 0.462, marks: true, path: [software, gimp], grade: 0.45}
  trump: {source: english_edges_partial, seed: phone, score: 0.457, marks: true, path: [phone, sound, trump], grade: 0.32}
  pitcher: {source: english_edges_partial, seed: player, score: 0.448, marks: true, path: [player, pitcher], grade: 0.32}
  screwballer: {source: english_edges_partial, seed: player, score: 0.448, marks: true, path: [player, pitcher,
      screwballer], grade: 0.32}
  playing football: {source: english_edges_partial, seed: player, score: 0.444, marks: true, path: [player, team,
      playing football], grade: 0.32}
  fix game: {source: english_edges_partial, seed: player, score: 0.44, marks: true, path: [player, ballplayer, fix
        game], grade: 0.31}
  emacs: {source: english_edges_partial, seed: software, score: 0.44, marks: true, path: [software, emacs], grade: 0.43}
  babe: {source: english_edges_partial, seed: player, score: 0.439, marks: true, path: [player, babe], grade: 0.31}
  drive ball: {source: english_edges_partial, seed: player, score: 0.439, marks: true, path: [player, golfer, drive
        ball], grade: 0.31}
  git: {source: english_edges_partial, seed: software, score: 0.439, marks: true, path: [software, git], grade: 0.43}
  third person shooter: {source: english_edges_partial, seed: player, score: 0.438, marks: true, path: [player,
      third person shooter], grade: 0.31}
  program counter: {source: english_edges_partial, seed: software, score: 0.437, marks: true, path: [software, computing,
      program counter], grade: 0.42}
  industry: {source: english_edges_partial, seed: software, score: 0.435, marks: true, path: [software, industry],
    grade: 0.42}
  best opponent: {source: english_edges_partial, seed: player, score: 0.434, marks: true, path: [player, best opponent],
    grade: 0.31}
  activity: {source: english_edges_partial, seed: phone, score: 0.433, marks: true, path: [phone, sound, activity],
    grade: 0.31}
  modeler: {source: english_edges_partial, seed: software, score: 0.432, marks: true, path: [software, computing,
      modeler], grade: 0.42}
  accounting machine: {source: english_edges_partial, seed: software, score: 0.432, marks: true, path: [software,
      computing, accounting machine], grade: 0.42}
  contestant: {source: english_edges_partial, seed: player, score: 0.431, marks: true, path: [player, contestant],
    grade: 0.31}
  scorer: {source: english_edges_partial, seed: player, score: 0.431, marks: true, path: [player, scorer], grade: 0.31}
  position ball: {source: english_edges_partial, seed: player, score: 0.431, marks: true, path: [player, golfer,
      position ball], grade: 0.31}
  caprio: {source: english_edges_partial, seed: player, score: 0.429, marks: true, path: [player, actor, caprio],
    grade: 0.3}
  gnome: {source: english_edges_partial, seed: software, score: 0.429, marks: true, path: [software, gnome], grade: 0.42}
  framework: {source: english_edges_partial, seed: software, score: 0.428, marks: true, path: [software, framework],
    grade: 0.42}
  medicine: {source: english_edges_partial, seed: phone, score: 0.427, marks: true, path: [phone, sound, medicine],
    grade: 0.3}
  brett: {source: english_edges_partial, seed: player, score: 0.426, marks: true, path: [player, actor, brett],
    grade: 0.3}
  bowler: {source: english_edges_partial, seed: player, score: 0.425, marks: true, path: [player, bowler], grade: 0.3}
  cricketer: {source: english_edges_partial, seed: player, score: 0.425, marks: true, path: [player, bowler, cricketer],
    grade: 0.3}
  facetime: {source: english_edges_partial, seed: software, score: 0.425, marks: true, path: [software, facetime],
    grade: 0.41}
  tapping: {source: english_edges_partial, seed: phone, score: 0.424, marks: true, path: [phone, sound, tapping],
    grade: 0.3}
  skipper: {source: english_edges_partial, seed: player, score: 0.421, marks: true, path: [player, team, skipper],
    grade: 0.3}
  typing: {source: english_edges_partial, seed: software, score: 0.42, marks: true, path: [software, using computer,
      typing], grade: 0.41}
  runner: {source: english_edges_partial, seed: player, score: 0.416, marks: true, path: [player, runner], grade: 0.3}
  wordperfect: {source: english_edges_partial, seed: software, score: 0.414, marks: true, path: [software, wordperfect],
    grade: 0.4}
  keynote: {source: english_edges_partial, seed: software, score: 0.41, marks: true, path: [software, keynote],
    grade: 0.4}
  magnification: {source: english_edges_partial, seed: camera, score: 0.409, marks: true, path: [camera, lens, magnification],
    grade: 0.36}
  morpheus: {source: english_edges_partial, seed: software, score: 0.408, marks: true, path: [software, morpheus],
    grade: 0.4}
  sfx: {source: english_edges_partial, seed: software, score: 0.406, marks: true, path: [software, sfx], grade: 0.39}
  eyeglasses: {source: english_edges_partial, seed: camera, score: 0.405, marks: true, path: [camera, lens, eyeglasses],
    grade: 0.36}
  industrial: {source: english_edges_partial, seed: software, score: 0.402, marks: true, path: [software, industry,
      industrial], grade: 0.39}
