format: 1
title: Wick
description: launcher.description
hidden: true
