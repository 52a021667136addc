"""The Lumikins, the props, the icons and the logo, each in both looks."""
