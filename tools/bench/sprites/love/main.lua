-- LÖVE, which batches draws of one texture by itself. The work is that of ../work.hpp.
local graphics = love.graphics
local _, kind, count, seconds, directory, out = unpack(love.arg.parseGameArguments(arg))

local function file(name)
    local handle = assert(io.open(directory .. "/" .. name, "rb"))
    return love.filesystem.newFileData(handle:read("*a"), name)
end

local seed = 1
local function below(limit)
    seed = seed * 16807 % 2147483647
    return seed % limit
end

local function channel() return (128 + below(128)) / 255 end

local function make_work()
    local font, sprites, labels = graphics.newFont(file("font.ttf"), 12, "none"), {}, {}
    for i = 0, count - 1 do
        if kind == "text" then
            labels[i] = graphics.newText(font, "Line " .. i .. ": the crowd of lanterns walks on, and on")
        else
            if kind == "mixed" and i % 50 == 0 then labels[i] = graphics.newText(font, "No. " .. i) end
            sprites[i] = {
                x = 16 + below(1280 - 48), y = below(720 - 16), direction = below(2) * 2 - 1,
                r = channel(), g = channel(), b = channel(), a = channel(),
                scale = 1 + below(9) / 8, angle = math.rad(below(360)),
            }
        end
    end
    return sprites, labels
end

function love.run()
    if kind ~= "scaled" and kind ~= "rotated" then graphics.setDefaultFilter("nearest") end
    local sprites, labels = make_work()
    local images = {}
    for i = 0, 3 do images[i] = graphics.newImage(file(i .. ".png")) end

    local function draw(frame)
        graphics.clear(24 / 255, 28 / 255, 44 / 255)
        for i = 0, count - 1 do
            local sprite = sprites[i]
            local x = sprite and sprite.x + sprite.direction * (frame % 16)
            if kind == "text" then
                graphics.draw(labels[i], math.floor(i / 48) % 4 * 320, i % 48 * 15 + 2)
            elseif kind == "mixed" then
                graphics.draw(images[i % 4], x, sprite.y)
                if labels[i] then graphics.draw(labels[i], x, sprite.y + 2) end
            elseif kind == "scaled" then
                graphics.draw(images[0], x + 8, sprite.y + 8, 0, sprite.scale, sprite.scale, 8, 8)
            elseif kind == "rotated" then
                graphics.draw(images[0], x + 8, sprite.y + 8, sprite.angle, 1, 1, 8, 8)
            else
                if kind == "tinted" then graphics.setColor(sprite.r, sprite.g, sprite.b, sprite.a) end
                graphics.draw(images[0], x, sprite.y)
            end
        end
        graphics.flushBatch()
    end

    local function save(image)
        local handle = assert(io.open(out, "wb"))
        handle:write(image:encode("png"):getString())
        handle:close()
    end

    for frame = 0, 7 do
        draw(frame)
        if frame == 7 then graphics.captureScreenshot(save) end
        graphics.present()
    end
    local drawn, shown, finish = {}, {}, love.timer.getTime() + seconds
    while #shown < 5 or love.timer.getTime() < finish do
        local start = love.timer.getTime()
        draw(#shown)
        drawn[#drawn + 1] = (love.timer.getTime() - start) * 1000
        graphics.present()
        shown[#shown + 1] = (love.timer.getTime() - start) * 1000
    end
    for _, times in ipairs({drawn, shown}) do
        table.sort(times)
        print(times[math.floor(#times / 2) + 1])
    end
    return function() return 0 end
end

-- In place of the blue screen, which would wait for ever.
function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
end
