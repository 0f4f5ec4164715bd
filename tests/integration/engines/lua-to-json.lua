-- lua lua-to-json.lua MAP: prints a Lua map as JSON. The map runs in an empty environment.

local function quoteString(text)
    return '"' .. text:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
end

local function encodeJson(value)
    if type(value) == "string" then return quoteString(value) end
    if type(value) == "number" then return ("%.17g"):format(value) end
    if type(value) ~= "table" then return tostring(value) end
    local parts = {}
    if #value > 0 then
        for i, item in ipairs(value) do parts[i] = encodeJson(item) end
        return "[" .. table.concat(parts, ",") .. "]"
    end
    for key, item in pairs(value) do parts[#parts + 1] = quoteString(key) .. ":" .. encodeJson(item) end
    return "{" .. table.concat(parts, ",") .. "}"
end

print(encodeJson(setfenv(assert(loadfile(arg[1])), {})()))
