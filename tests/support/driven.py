"""A page in a browser that Selenium drives, which is any but Chromium."""

import re

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import SIGN_NAMES
from tests.support.server import eventually


class Driven:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 20, 0.05, [WebDriverException]).until

    def press(self, selector, by="css selector"):
        self.until(lambda driver: driver.find_element(by, selector).click() or True)

    def shows(self, text):
        eventually(lambda: text in self.text(), what=lambda: f"{text} in {self.text()}")

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def settle(self):
        moving = "return document.getAnimations().some(each => each.animationName)"
        self.until(lambda driver: not driver.execute_script(moving))

    def tap(self, expression):
        self.settle()
        for word in re.findall(r"\d+|\S", expression):
            card = f".card-keys :enabled:is([aria-label='{word}'], [aria-label$='({word})'])"
            self.press(card if word.isdigit() else f".keys [aria-label='{SIGN_NAMES[word]}']")
